import { shallowRef, watch } from 'vue'
import type { Mixer } from '@shared/sound'
import { listOutputs, SoundPlayer, type SoundStatus } from '../common/sound'
import { useConsole } from './store'

export const soundStatus = shallowRef<SoundStatus>({ fileProblems: {}, deviceProblem: null })

/** The console plays the sound, so that it goes on when the board is lost. */
export const player = new SoundPlayer((status) => (soundStatus.value = status))

/** Null until the system has been asked. */
export const outputs = shallowRef<NonNullable<Mixer['device']>[] | null>(null)

export async function findOutputs(): Promise<void> {
  outputs.value = await listOutputs()
}

export function startSound(): void {
  requestIdleCallback(findOutputs)
  navigator.mediaDevices.addEventListener('devicechange', findOutputs)
  const store = useConsole()
  watch(
    () => store.message,
    () => {
      player.configure(store.view.sound)
      player.follow(store.view.board, store.cues)
    },
    { immediate: true, flush: 'sync' },
  )
}

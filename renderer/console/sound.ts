import { shallowRef, watch } from 'vue'
import { SoundPlayer, type SoundStatus } from '../common/sound'
import { useConsole } from './store'

export const soundStatus = shallowRef<SoundStatus>({ fileProblems: {}, deviceProblem: null })

/** The console plays the sound, so that it goes on when the board is lost. */
export const player = new SoundPlayer((status) => (soundStatus.value = status))

export function startSound(): void {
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

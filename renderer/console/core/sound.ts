import type { Mixer, Sound } from '@shared/sound'
import { computed, ref, shallowRef, watch } from 'vue'
import { listOutputs, SoundPlayer, type SoundStatus } from '../../common/sound'
import { inBrowser, isTouch } from './device'
import { tryStorage } from './remembered'
import { useConsole } from './store'

const CHOICE_KEY = 'wheelhouse-plays-sound'

export const soundStatus = shallowRef<SoundStatus>({ fileProblems: {}, deviceProblem: null })

/** Null until the system has been asked. A browser does not say. */
export const outputs = shallowRef<NonNullable<Mixer['device']>[] | null>(null)

/** A browser plays nothing until the page has had a click or a key. */
export const awaitsGesture = ref(inBrowser && !navigator.userActivation?.hasBeenActive)

const storedChoice = () => tryStorage(() => JSON.parse(localStorage.getItem(CHOICE_KEY) ?? 'null') as boolean | null)
const choice = ref(inBrowser ? storedChoice() : null)

export function choosePlaysHere(on: boolean): void {
  choice.value = on
  tryStorage(() => localStorage.setItem(CHOICE_KEY, String(on)))
}

/** The console plays the sound, so that losing the board does not stop it. A browser plays only if Electron is not. */
export const playsHere = computed(
  () =>
    !inBrowser ||
    (useConsole().view.network.standalone &&
      (choice.value ?? (!isTouch.value || useConsole().view.oneScreen !== 'off'))),
)

/** Created only on the page that plays, since it opens the output and holds decoded sound. */
let player: SoundPlayer | null = null

export const testSound = (sound: Sound): void => player?.test(sound)

export async function findOutputs(): Promise<void> {
  if (!inBrowser) outputs.value = await listOutputs()
}

export function startSound(): void {
  if (inBrowser) {
    for (const type of ['click', 'keydown'])
      addEventListener(type, () => (awaitsGesture.value = false), { once: true, capture: true })
  } else {
    requestIdleCallback(findOutputs)
    navigator.mediaDevices.addEventListener('devicechange', findOutputs)
  }
  const store = useConsole()
  watch(
    [() => store.message, playsHere],
    () => {
      if (!playsHere.value) return player?.stopAll()
      player ??= new SoundPlayer((status) => (soundStatus.value = status))
      // The chosen output is an Electron device id, which means nothing to a browser.
      player.configure(inBrowser ? { ...store.view.sound, device: null } : store.view.sound)
      player.follow(store.view.board, store.cues)
    },
    { immediate: true, flush: 'sync' },
  )
}

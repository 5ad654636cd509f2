import { watch } from 'vue'
import { useConsole } from '../store'
import { PadEdges } from './pad-edges'

/** Chromium samples gamepads 250 times a second. */
const POLL_MS = 4

/** A page on plain HTTP may have no Gamepad API. */
export const gamepads = (): (Gamepad | null)[] => navigator.getGamepads?.() ?? []

export function useGamepads(): void {
  const store = useConsole()
  const edges = new PadEdges()
  let timer: number | undefined

  function poll(): void {
    const pads = gamepads()
    const buttons = edges.poll(pads).slice(0, 64)
    if (buttons.length > 0) void store.send({ type: 'pad-buttons', buttons })
    timer = pads.some((pad) => pad !== null) ? window.setTimeout(poll, POLL_MS) : undefined
  }

  // Polling starts only when needed, since Chromium keeps sampling from the first use of the Gamepad API.
  const wake = (): void => void (timer ?? poll())
  watch(
    () => store.view.buzzers.wantsGamepads,
    (wanted) => {
      if (!wanted) return
      addEventListener('gamepadconnected', wake)
      wake()
    },
    { immediate: true },
  )
}

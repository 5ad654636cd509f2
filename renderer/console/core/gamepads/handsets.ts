import { watch } from 'vue'
import { inBrowser } from '../device'
import { useConsole } from '../store'
import { BuzzReceivers } from './buzz-receivers'

/** Lights the lamps of Buzz! handsets. Their presses come as a gamepad's. */
export function useHandsets(): void {
  const store = useConsole()
  // Only the app's own window is given the receivers.
  if (inBrowser || !('hid' in navigator)) return
  const receivers = new BuzzReceivers(navigator.hid)
  watch(
    () => JSON.stringify(store.view.buzzers.lamps),
    () => void receivers.light(store.view.buzzers.lamps),
    { immediate: true },
  )
}

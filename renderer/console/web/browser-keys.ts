import { chordOf } from '@shared/keys'
import { isTextField, strokeOf } from '../input/keystrokes'
import type { WebBridge } from './bridge'

/** The desk's and the games' shortcuts, which would also print, search, reload or open a menu. */
const SHORTCUTS = /^Ctrl\+[BEGMOPRTW]$/

/** Takes the buzzers' keys before the desk sees them, as the main process does in Electron. */
export function listenToKeys(bridge: WebBridge): void {
  const taken = new Set<string>()
  const swallow = (event: Event): void => {
    event.preventDefault()
    event.stopImmediatePropagation()
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!bridge.view) return
    const { code, key, repeat } = event
    const { buzzers, show, game } = bridge.view
    const isBuzzer = buzzers.keys.codes.includes(code) && (buzzers.keys.whileTyping || !isTextField(event.target))
    if (buzzers.listeningFor !== null || isBuzzer) {
      swallow(event)
      taken.add(code)
      void bridge.send({ type: 'buzzer-key', code, key, isRepeat: repeat })
    } else if ((show || game) && SHORTCUTS.test(chordOf(strokeOf(event), buzzers.moved))) event.preventDefault()
  }

  addEventListener('keydown', onKeyDown, { capture: true })
  // Its release would end a peek, or press the focused button.
  addEventListener('keyup', (event) => taken.delete(event.code) && swallow(event), { capture: true })
}

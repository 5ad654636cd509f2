import { chordOf } from '@shared/keys'
import { isTextField, strokeOf } from '../keystrokes'
import type { WebBridge } from './bridge'

/** The desk's and the games' shortcuts, which would also print, search, reload or open a menu. */
const SHORTCUTS = /^Ctrl\+[BEGMOPRTW]$/

/** Does what the main process does in Electron. The function returns true for a buzzer's key, which it has sent on. */
export function buzzerKeyFilter(bridge: WebBridge): (event: KeyboardEvent) => boolean {
  const taken = new Set<string>()
  return (event) => {
    const { code, key, repeat } = event
    // Its release would end a peek, or press the focused button.
    if (event.type === 'keyup') return taken.delete(code)
    if (!bridge.view) return false
    const { buzzers, show, game } = bridge.view
    const isBuzzer = buzzers.keys.codes.includes(code) && (buzzers.keys.whileTyping || !isTextField(event.target))
    if (buzzers.listeningFor !== null || isBuzzer) {
      taken.add(code)
      void bridge.send({ type: 'buzzer-key', code, key, isRepeat: repeat })
      return true
    }
    if ((show || game) && SHORTCUTS.test(chordOf(strokeOf(event), buzzers.moved))) event.preventDefault()
    return false
  }
}

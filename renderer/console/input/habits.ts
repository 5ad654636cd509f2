import { watch } from 'vue'
import { ignoreDoubleTaps } from '../../common/double-taps'
import { useConsole } from '../store'
import { ignoreDoubledKeys } from './doubled-keys'
import { isTextField } from './keystrokes'

/** Otherwise the next Space or Enter would press it again. In a dialog the focus leaves the field, which commits it. */
function keepFocusOffButtons(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest('button') : null
  if (!button) return
  event.preventDefault()
  const dialog = button.closest('dialog')
  if (dialog) dialog.focus({ preventScroll: true })
  else if (useConsole().view.show && document.activeElement instanceof HTMLElement) document.activeElement.blur()
}

/** Tells the main process when buzzer keys should type. */
function reportTyping(): void {
  const store = useConsole()
  let typing = false
  const noteTyping = (): void => {
    if (typing === isTextField(document.activeElement)) return
    typing = !typing
    if (typing) removals.observe(document.body, { childList: true, subtree: true })
    else removals.disconnect()
    void store.send({ type: 'typing', on: typing })
    if (typing) store.pauseForHost()
  }
  // A removed field fires no blur, and no field fires focus while the board's window is in front.
  const removals = new MutationObserver(noteTyping)
  watch(
    () => store.view.show?.step,
    () => setTimeout(noteTyping),
  )
  addEventListener('focusin', noteTyping)
  addEventListener('focusout', () => setTimeout(noteTyping))
}

/** Window-wide manners that keep a hurried host out of trouble. */
export function useDeskHabits(): void {
  ignoreDoubleTaps()
  ignoreDoubledKeys()
  addEventListener('mousedown', keepFocusOffButtons)
  reportTyping()
}

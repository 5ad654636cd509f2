import { watch } from 'vue'
import { blurFocused, isTextField } from './keystrokes'
import { useConsole } from './store'

/** A clicked button must not take the focus, or Space would press it again. In a dialog, the field is committed. */
function keepFocusOffButtons(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest('button') : null
  if (!button) return
  event.preventDefault()
  const dialog = button.closest('dialog')
  if (dialog) dialog.focus({ preventScroll: true })
  else if (useConsole().view.show) blurFocused()
}

/** Tells the main process when a text field has the focus, so that buzzer keys can type there. */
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

export function manageFocus(): void {
  addEventListener('mousedown', keepFocusOffButtons)
  reportTyping()
}

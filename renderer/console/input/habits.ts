import { fromBrowser, inBrowserKeys, keysFor, type Keystroke } from '@shared/keys'
import { useConsole } from '../store'
import { inBrowser, isTouch } from '../web/device'
import { watchForRiskyTaps } from './double-tap'

const buttonAt = ({ target }: Event) => (target instanceof Element ? target.closest('button') : null)

export function isTextField(target: EventTarget | null): boolean {
  if (target instanceof HTMLTextAreaElement) return true
  return target instanceof HTMLInputElement && ['text', 'number', 'search'].includes(target.type)
}

export function strokeOf({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): Keystroke {
  const stroke = { code, key, shift: shiftKey, alt: altKey, control: ctrlKey || metaKey }
  return inBrowser ? fromBrowser(stroke) : stroke
}

/** What to press for a chord, here and now. */
export function keysToPress(chord: string): string {
  const keys = keysFor(chord, useConsole().view.buzzers.moved)
  return inBrowser ? inBrowserKeys(keys) : keys
}

/** Window-wide manners that keep a hurried host out of trouble. */
export function useDeskHabits(): void {
  const store = useConsole()

  // A clicked button must not take the focus, or the next Space would press it again.
  addEventListener('mousedown', (event) => {
    if (!buttonAt(event) || buttonAt(event)?.closest('dialog')) return
    event.preventDefault()
    if (store.view.show && document.activeElement instanceof HTMLElement) document.activeElement.blur()
  })

  // The second half of a double click would land on whatever the first put under the pointer.
  const isRiskyTap = watchForRiskyTaps()
  addEventListener(
    'click',
    (event) => {
      const isSecondClick = isTouch.value ? isRiskyTap(event) : event.detail > 0 && event.detail % 2 === 0
      if (!isSecondClick || !buttonAt(event) || buttonAt(event)?.hasAttribute('data-repeats')) return
      event.stopPropagation()
      event.preventDefault()
    },
    { capture: true },
  )

  // A removed field fires no blur, so the DOM is watched too.
  let typing = false
  const noteTyping = (): void => {
    if (typing === isTextField(document.activeElement)) return
    typing = !typing
    if (typing) removals.observe(document.body, { childList: true, subtree: true })
    else removals.disconnect()
    void store.send({ type: 'typing', on: typing })
  }
  const removals = new MutationObserver(noteTyping)
  addEventListener('focusin', noteTyping)
  addEventListener('focusout', () => setTimeout(noteTyping))
}

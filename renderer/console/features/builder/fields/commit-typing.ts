import { onBeforeUnmount } from 'vue'
import { isTextField } from '../../../core/keystrokes'
import { remembered } from '../../../core/remembered'

/** What is in a field and not yet saved, so that it is there again after a reload. */
export const halfTyped = remembered<{ field: string; saved: string; text: string } | null>('half typed', null)

export const nameOfField = (input: HTMLInputElement | null): string =>
  input?.getAttribute('aria-label') ?? input?.labels?.[0]?.textContent ?? ''

/** Commits a half-typed field before a click acts, since many clicks would not blur it. */
export function useCommittedTyping(): void {
  function leaveField(event?: MouseEvent): void {
    const field = document.activeElement
    if (field === event?.target) return
    if (field instanceof HTMLElement && isTextField(field) && !field.closest('dialog')) field.blur()
  }

  addEventListener('mousedown', leaveField, { capture: true })
  onBeforeUnmount(() => {
    removeEventListener('mousedown', leaveField, { capture: true })
    leaveField()
  })
}

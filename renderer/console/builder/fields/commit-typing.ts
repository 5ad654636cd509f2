import { onBeforeUnmount } from 'vue'
import { isTextField } from '../../input/habits'

/** Leaves a half-typed field before a click acts. A button takes no focus, and a row or a wedge replaces the field. */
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

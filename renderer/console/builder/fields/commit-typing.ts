import { onBeforeUnmount } from 'vue'
import { isTextField } from '../../input/habits'

/** A clicked button leaves the focus where it was, so a half-typed field has to be left for it, before it acts. */
export function useCommittedTyping(): void {
  function leaveField(): void {
    const field = document.activeElement
    if (field instanceof HTMLElement && isTextField(field) && !field.closest('dialog')) field.blur()
  }

  function onMouseDown({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest('button')) leaveField()
  }

  addEventListener('mousedown', onMouseDown, { capture: true })
  onBeforeUnmount(() => {
    removeEventListener('mousedown', onMouseDown, { capture: true })
    leaveField()
  })
}

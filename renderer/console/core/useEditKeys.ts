import { chordOf } from '@shared/keys'
import { useKeys } from './keys'
import { isTextField, strokeOf } from './keystrokes'
import { useConsole } from './store'

const COMMANDS: Partial<Record<string, 'undo' | 'redo'>> = { 'Ctrl+Z': 'undo', 'Ctrl+Shift+Z': 'redo' }

export const editFor = (event: KeyboardEvent) => COMMANDS[chordOf(strokeOf(event), [])]

/** Undo and redo while no show is live. A text field keeps its own. */
export function useEditKeys(): void {
  const store = useConsole()
  useKeys({
    onKeyDown(event) {
      const type = editFor(event)
      if (!type || !store.view.workshop || store.view.game || isTextField(event.target)) return
      event.preventDefault()
      void store.undoOrRedo(type)
    },
  })
}

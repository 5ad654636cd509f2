import { chordOf } from '@shared/keys'
import { isTextField, strokeOf } from '../input/keystrokes'
import { useConsole } from '../store'

const COMMANDS: Partial<Record<string, 'undo' | 'redo'>> = { 'Ctrl+Z': 'undo', 'Ctrl+Shift+Z': 'redo' }

export const editFor = (event: KeyboardEvent) => COMMANDS[chordOf(strokeOf(event), [])]

/** Undo and redo while no show is live. A text field keeps its own. */
export function useEditKeys(): void {
  const store = useConsole()
  addEventListener('keydown', (event) => {
    const type = editFor(event)
    const isTaken = isTextField(event.target) || document.querySelector('dialog[open]')
    if (!type || !store.view.workshop || store.view.game || isTaken) return
    event.preventDefault()
    void store.travel(type)
  })
}

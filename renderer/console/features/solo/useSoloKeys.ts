import { chordOf, STEP_KEYS, type Keystroke } from '@shared/keys'
import type { SoloView } from '@shared/solo'
import type { SoloMove } from '@shared/solo-commands'
import { useKeys } from '../../core/keys'
import { isCharacter, pressesButton } from '../../core/keystrokes'
import { useConsole } from '../../core/store'
import { leave, play } from './moves'

export type SoloDialog = 'packs' | 'give-up' | 'help'

export function useSoloKeys(game: () => SoloView, open: (dialog: SoloDialog) => void): void {
  const store = useConsole()

  function act(stroke: Keystroke): unknown {
    const { key } = stroke
    const chord = chordOf(stroke, [])
    const { playing, cleared, prompt } = game()
    const offers = (type: SoloMove['type']) => prompt.actions.some(({ move }) => move.type === type)
    const stepKey = STEP_KEYS.find((each) => each === chord)
    if (stepKey) return play({ type: 'press', key: stepKey })
    if (chord === 'Ctrl+M') return store.toggleMute()
    if (chord === 'Ctrl+O') return open('packs')
    if (chord === 'Ctrl+G') return playing && open('give-up')
    if (chord === 'Ctrl+Z') return cleared !== null && play({ type: 'undo-reset' })
    if (chord === 'Esc') return offers('close-solution') ? play({ type: 'close-solution' }) : leave()
    // A solution may end in a question mark.
    if (chord === '?' && !offers('submit')) return open('help')
    return isCharacter(key) && !/^(Ctrl|Alt)\+/.test(chord) && play({ type: 'key', key })
  }

  useKeys({
    onKeyDown(event, stroke) {
      const { key, target, repeat } = event
      if (target instanceof HTMLButtonElement && key === 'Escape') return target.blur()
      if (pressesButton(event)) return
      // Otherwise the browser would scroll, or press the button that a new dialog focuses. Ctrl+V imports a list.
      if (key === 'Enter' || (isCharacter(key) && !event.ctrlKey && !event.metaKey)) event.preventDefault()
      if (!repeat || key === 'Backspace') act(stroke)
    },
    onBoardKey: (stroke) => void act(stroke),
    // A solution may have a double letter, and calling a letter twice costs nothing.
    mayRepeat: isCharacter,
    blursButtons: true,
  })
}

import { chordOf, type Keystroke } from '@shared/keys'
import type { SoloView } from '@shared/solo'
import { STEP_KEYS, type SoloMove } from '@shared/solo-commands'
import { nextTick } from 'vue'
import { useBoardKeys } from '../input/board-keys'
import { useDoubledKeys } from '../input/doubled-keys'
import { strokeOf } from '../input/keystrokes'
import { useConsole } from '../store'
import { listen } from '../workshop/listen'
import { leave, play } from './moves'

export type SoloDialog = 'packs' | 'give-up' | 'help'

const openDialog = () => document.querySelector<HTMLDialogElement>('dialog[open]')
const isCharacter = (key: string): boolean => [...key].length === 1

export function useSoloKeys(game: () => SoloView, open: (dialog: SoloDialog) => void): void {
  const store = useConsole()
  // A solution may hold a letter twice running, and a letter that is called again is refused at no cost.
  useDoubledKeys({ mayRepeat: isCharacter })

  function act(chord: string, key: string): unknown {
    const { playing, cleared, prompt } = game()
    const offers = (type: SoloMove['type']) => prompt.actions.some(({ move }) => move.type === type)
    const stepKey = STEP_KEYS.find((each) => each === chord)
    if (stepKey) return play({ type: 'press', key: stepKey })
    if (chord === 'Ctrl+M') return store.send({ type: 'set-mixer', mixer: { muted: !store.view.sound.muted } })
    if (chord === 'Ctrl+O') return open('packs')
    if (chord === 'Ctrl+G') return playing && open('give-up')
    if (chord === 'Ctrl+Z') return cleared !== null && play({ type: 'undo-reset' })
    if (chord === 'Esc') return offers('close-solution') ? play({ type: 'close-solution' }) : leave()
    // A solution may end in a question mark.
    if (chord === '?' && !offers('submit')) return open('help')
    return isCharacter(key) && !/^(Ctrl|Alt)\+/.test(chord) && play({ type: 'key', key })
  }

  function press(stroke: Keystroke): void {
    if (!openDialog()) act(chordOf(stroke, []), stroke.key)
  }

  listen('keydown', (event) => {
    const { key, target, repeat } = event
    const isOnButton = target instanceof HTMLButtonElement && !openDialog()
    if (isOnButton && key === 'Escape') return target.blur()
    if (isOnButton && [' ', 'Enter'].includes(key)) return
    // Otherwise the browser would scroll, or press the button that a new dialog focuses. Ctrl+V imports a list.
    if (!openDialog() && (key === 'Enter' || (isCharacter(key) && !event.ctrlKey && !event.metaKey)))
      event.preventDefault()
    if (!repeat || key === 'Backspace') press(strokeOf(event))
  })

  // Once a button has been pressed by key, Space means the next step again.
  listen('click', ({ target }) => {
    const button = target instanceof Element ? target.closest('button') : null
    if (button && !button.closest('dialog, [data-keeps-focus]')) button.blur()
  })

  useBoardKeys(async (stroke, isDown) => {
    if (!isDown) return
    press(stroke)
    if (stroke.key === 'Escape') return openDialog()?.close()
    // A dialog can only be worked from its own window.
    await nextTick()
    if (openDialog()) void store.send({ type: 'raise', window: 'console' })
  })
}

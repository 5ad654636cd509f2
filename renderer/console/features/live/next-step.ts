import type { LiveView } from '@shared/console-view'
import type { Action, Prompt } from '@shared/desk-view'
import { resumeCommand } from '@shared/pausing'
import { isTouch } from '../../core/device'
import { keysToPress } from '../../core/keystrokes'
import type { useConsole } from '../../core/store'
import { coverOf } from '../room/covers'

export interface NextAction extends Action<() => unknown> {
  /** It shows the room something that undo cannot take back, so a press just after the prompt changes is ignored. */
  irreversible?: boolean
}

export interface NextStep extends Omit<Prompt, 'actions'> {
  actions: NextAction[]
  /** The next step is a letter, so no button is highlighted. */
  wantsLetter?: boolean
  /** The next step is to type a solution, for a host who may not see the answer. */
  wantsSolution?: boolean
}

type Store = ReturnType<typeof useConsole>

const IRREVERSIBLE = ['reveal-puzzle', 'start-clock', 'open-envelope']

const HELD_UP = {
  blank: {
    state: 'Board blank',
    then: 'The room sees nothing. Make any corrections, then bring it back.',
    label: 'Bring the board back',
  },
  cover: {
    state: 'Paused',
    then: 'The room cannot see the puzzle, so the clock waits until you go back.',
    label: 'Back to the show',
  },
  pause: { state: 'Paused', then: 'Nothing moves, and no buzzer counts, until you resume.', label: 'Resume' },
}

export function isJudging({ actions }: Pick<NextStep, 'actions'> | Prompt): boolean {
  return actions.some(({ key }) => key === 'Esc')
}

const VERDICT_TONES: Record<string, 'good' | 'bad'> = { Y: 'good', N: 'bad' }

export function toneOf(next: NextStep, index: number): 'primary' | 'good' | 'bad' | undefined {
  const key = next.actions[index]?.key
  if (isJudging(next) && key !== 'Space') return VERDICT_TONES[key ?? '']
  // When the choice is the contestant's, no button is highlighted.
  return index === 0 && !['Y', 'A', 'Ctrl+O'].includes(key ?? '') && !next.wantsLetter ? 'primary' : undefined
}

const forTapping = (words: string): string =>
  words
    .replace(/\b([Tt])ype(?= (it|each letter|the letter|the consonant)\b)/g, '$1ap')
    .replace('click Buzz', 'tap Buzz')

/** What the desk offers beside the engine's own actions. */
function extrasFor(show: LiveView, store: Store): NextAction[] {
  const checkBuzzers = (): void => {
    store.panel = 'buzzers'
    void store.send({ type: 'check-buzzers', on: true, names: [] })
  }
  const isOneScreen = store.view.oneScreen === 'on'
  if (show.overrule)
    return [
      {
        label: `Overrule: ${show.overrule}`,
        key: 'Ctrl+O',
        command: () => store.send({ type: 'overrule', at: show.step }),
      },
    ]
  if (store.view.board.clock?.name === 'video' && store.view.board.clock.running)
    return [{ label: 'Pause', key: 'Ctrl+P', command: () => store.send({ type: 'pause', on: true }) }]
  if (show.offersBuzzerCheck && !isOneScreen) return [{ label: 'Check buzzers', command: checkBuzzers }]
  if (store.view.board.scene.kind === 'standings' && !isOneScreen)
    return [{ label: 'Word Drop', command: () => store.send({ type: 'open-game', game: 'word-drop' }) }]
  // Nothing that leaves the show stands beside the button that announces the next place.
  if (!show.isOver || show.prompt.actions.length > 0) return []
  return [
    { label: 'Rematch', command: () => store.send({ type: 'rematch' }) },
    { label: 'Back to home', command: () => store.send({ type: 'leave-show' }) },
  ]
}

/** The engine's prompt, adjusted for a blank board, a pause or a masked answer. */
export function nextStepOf(show: LiveView, store: Store): NextStep {
  const { heading, say } = show.prompt
  const actions: NextAction[] = show.prompt.actions.map((action) => ({
    ...action,
    command: () => store.step(action.command),
    irreversible: IRREVERSIBLE.includes(action.command.type),
  }))

  const resume = resumeCommand(show, store.view.board)
  if (resume) {
    const { state, then, label } = HELD_UP[coverOf(store.view.board) && !show.blank ? 'cover' : resume.type]
    const onSpace: NextAction = { label, key: 'Space', command: () => store.send(resume) }
    const others = actions.filter(({ key }) => key !== 'Space')
    return { heading: `${state} · ${heading}`, say: show.blank ? '' : say, then, actions: [onSpace, ...others] }
  }

  if (show.hostPlays && isJudging(show.prompt)) {
    const then = 'Type what they said, and the desk rules on it. Accents, spaces and punctuation do not matter.'
    // Y and N now type into the solution, so judging a spoken answer takes a click.
    const byClick = actions.map((action) => (action.key === 'Esc' ? action : { ...action, key: undefined }))
    return { heading, say, then, actions: byClick, wantsSolution: true }
  }

  const mustPeek = store.view.mask === 'on' && isJudging(show.prompt)
  const peek = mustPeek
    ? isTouch.value
      ? 'Hold Peek to see the answer. '
      : `Hold ${keysToPress('Ctrl+E')} to peek. `
    : ''
  const wantsLetter =
    !show.awaitsComputer && actions.every(({ key }) => key !== 'Space') && show.letters.some(({ allowed }) => allowed)
  if (show.paused)
    actions.push({ label: 'Resume', key: 'Ctrl+P', command: () => store.send({ type: 'pause', on: false }) })
  const note = show.puzzle?.onBoard && !show.puzzle.canTurnTiles ? show.puzzle.note : undefined
  const then = show.heldNote ?? peek + (isTouch.value ? forTapping(show.prompt.then) : show.prompt.then)
  return {
    heading,
    say: [say, note].filter(Boolean).join(' '),
    then,
    actions: [...actions, ...extrasFor(show, store)],
    wantsLetter,
  }
}

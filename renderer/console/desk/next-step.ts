import type { LiveView } from '@shared/console-view'
import type { Action, Prompt } from '@shared/desk-view'
import { keysFor } from '@shared/keys'
import type { useConsole } from '../store'

export interface NextStep extends Omit<Prompt, 'actions'> {
  actions: Action<() => unknown>[]
  /** The next step is a letter, so no button leads. */
  wantsLetter?: boolean
}

/** The engine's prompt, with what only the desk knows of: a blank board, a pause, the way out of a finale. */
export function nextStepOf(show: LiveView, store: ReturnType<typeof useConsole>): NextStep {
  const { prompt } = show
  const actions: NextStep['actions'] = prompt.actions.map((action) => ({
    ...action,
    command: () => store.step(action.command),
  }))

  if (show.blank) {
    const unblank = () => store.send({ type: 'blank', on: false })
    const then = 'The room sees nothing. Make any corrections, then bring it back.'
    return {
      heading: 'The board is blank',
      say: '',
      then,
      actions: [{ label: 'Bring the board back', key: 'Space', command: unblank }],
    }
  }
  // A paused countdown or turn clock holds nothing up.
  if (show.paused && !['break', 'turn', 'final-solve'].includes(store.view.board.clock?.name ?? '')) {
    const command = () => store.send({ type: 'pause', on: false })
    const then = 'Nothing moves, and no buzzer counts, until you resume.'
    return {
      ...prompt,
      heading: `Paused · ${prompt.heading}`,
      then,
      actions: [{ label: 'Resume', key: 'Space', command }, ...actions],
    }
  }
  if (store.view.mask === 'on' && actions.some(({ key }) => key === 'Esc')) {
    return { ...prompt, then: `Hold ${keysFor('Ctrl+E', store.view.buzzers.moved)} to peek. ${prompt.then}`, actions }
  }
  if (show.offersBuzzerCheck) {
    const command = (): void => {
      store.panel = 'buzzers'
      void store.send({ type: 'check-buzzers', on: true, names: [] })
    }
    actions.push({ label: 'Check buzzers', command })
  }
  if (show.isOver) {
    actions.push(
      { label: 'Rematch', command: () => store.send({ type: 'rematch' }) },
      { label: 'Back to home', command: () => store.send({ type: 'leave-show' }) },
    )
  }
  const wantsLetter = actions.every(({ key }) => key !== 'Space') && show.letters.some(({ allowed }) => allowed)
  return { ...prompt, actions, wantsLetter }
}

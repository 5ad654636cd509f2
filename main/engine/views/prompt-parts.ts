import type { ShowCommand } from '@shared/commands'
import type { Action, Prompt } from '@shared/desk-view'
import type { Show } from '../show/state'

export function prompt(heading: string, say: string, then: string, ...actions: Action[]): Prompt {
  return { heading, say, then, actions }
}

export function onSpace(label: string, command: ShowCommand): Action {
  return { label, command, key: 'Space' }
}

export function solveAction(label: string): Action {
  return { label, command: { type: 'solve' }, key: 'Enter' }
}

export function goOnAction({ play, setup, segment, tieBreakWinner }: Show): Action {
  const isTieBreak = play?.kind === 'toss-up' && play.tied !== null
  const afterTieBreak = tieBreakWinner === null ? 'Another tie-break' : 'Next: Bonus round'
  return onSpace(isTieBreak ? afterTieBreak : `Next: ${setup.rundown[segment + 1]?.name}`, { type: 'go-on' })
}

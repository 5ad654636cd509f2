import type { ShowCommand } from '@shared/commands'
import type { Action, Prompt } from '@shared/desk-view'
import { segmentOf, type Show } from '../core/state'
import { bonusPlayer } from '../show/bonus'

export function prompt(heading: string, say: string, then: string, ...actions: Action[]): Prompt {
  return { heading, say, then, actions }
}

export function onSpace(label: string, command: ShowCommand): Action {
  return { label, command, key: 'Space' }
}

export function solveAction(label: string): Action {
  return { label, command: { type: 'solve' }, key: 'Enter' }
}

export function goOnAction(show: Show): Action {
  const { play, setup, segment } = show
  const isTieBreak = play?.kind === 'toss-up' && play.tied !== null
  const afterTieBreak = bonusPlayer(show) === undefined ? 'Another tie-break' : `Next: ${segmentOf(show).name}`
  return onSpace(isTieBreak ? afterTieBreak : `Next: ${setup.rundown[segment + 1]?.name}`, { type: 'go-on' })
}

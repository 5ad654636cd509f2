import type { ShowCommand } from '@shared/commands'
import type { Action, Prompt } from '@shared/desk-view'
import type { Translator } from '@shared/messages'
import { nextSegment } from './replay'
import { bonusPlayer, standingsOf } from './seats'
import { isTieBreak, segmentOf, type Show } from './state'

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
  const afterTieBreak = bonusPlayer(show) === undefined ? 'Another tie-break' : `Next: ${segmentOf(show).name}`
  const next = `Next: ${show.setup.rundown[nextSegment(show)]?.name}`
  return onSpace(isTieBreak(show) ? afterTieBreak : next, { type: 'go-on' })
}

export function leadersLine(show: Show, t: Translator, key: 'say.break' | 'say.finale'): string {
  const top = standingsOf(show).filter(({ rank }) => rank === 1)
  const [names, amount] = [t.list(top.map(({ name }) => name)), t.money(top[0]?.total ?? 0)]
  if (top.length > 1) return t(`${key}-tied`, { names, amount })
  return t(key, { name: names, team: show.teams ? names : '', amount })
}

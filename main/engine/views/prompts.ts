import type { Action, Prompt } from '@shared/desk-view'
import type { Translator } from '@shared/messages'
import type { Show } from '../core/state'
import { phaseRulesOf } from '../segments/phases'

function outOfTime(usual: Prompt): Prompt {
  const pass: Action = { label: 'Pass the turn', command: { type: 'pass-turn' }, key: 'Ctrl+T' }
  const then = 'Their time is up. Pass the turn, or let them play on.'
  return { ...usual, then, actions: [...usual.actions.filter(({ key }) => key !== pass.key), pass] }
}

export function promptOf(show: Show, t: Translator): Prompt {
  const rules = phaseRulesOf(show)
  const usual = rules.prompt(show, t, show.phase)
  return rules.turnClock && show.clock?.name === 'turn' && show.clock.leftMs === 0 ? outOfTime(usual) : usual
}

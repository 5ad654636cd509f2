import type { Action, Prompt } from '@shared/desk-view'
import type { Translator } from '@shared/messages'
import { prompt } from '../core/prompt-parts'
import type { Show } from '../core/state'
import { phaseRulesOf } from '../segments/phases'
import { computerToMove } from '../show/computer-turn'

function outOfTime(usual: Prompt): Prompt {
  const pass: Action = { label: 'Pass the turn', command: { type: 'pass-turn' }, key: 'Ctrl+T' }
  const then = 'Their time is up. Pass the turn, or let them play on.'
  return { ...usual, then, actions: [...usual.actions.filter(({ key }) => key !== pass.key), pass] }
}

export function promptOf(show: Show, t: Translator): Prompt {
  const computer = computerToMove(show)
  if (computer)
    return prompt(`${computer.name} is thinking`, '', 'The computer plays for them. You can undo any of its steps.')
  const rules = phaseRulesOf(show)
  const usual = rules.prompt(show, t, show.phase)
  return rules.turnClock && show.clock?.name === 'turn' && show.clock.leftMs === 0 ? outOfTime(usual) : usual
}

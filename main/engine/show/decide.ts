import type { Refusal } from '@shared/commands'
import type { ShowEvent } from '../core/events'
import { isAnswerUp, scoreGuests } from '../core/guesses'
import type { Input } from '../core/input'
import { NOT_NOW, refuse } from '../core/refusals'
import { isUnsolved, type Show } from '../core/state'
import { Step, type Ruling, type Sources } from '../core/step'
import { Vector } from '../grid/vector'
import { letterOf } from '../puzzle/alphabet'
import { activeKindOf, segmentKindOf } from '../segments/kinds'
import { phaseRulesOf } from '../segments/phases'
import { restartTurnClock, tick } from './clocks'
import { showHint } from './hints'
import { judge, judgeTyped } from './judging'
import { addMember, moveMember, placeMember, removeMember, renameMember } from './member-corrections'
import { revealPuzzle, showPuzzle, swapPuzzle, turnTile } from './puzzle-control'
import { endShow, goOn, jump, replayMissed, skip } from './rundown'
import { addSeat, correctSeat, recountingLeaders, removeSeat } from './seat-corrections'
import { swapSeats } from './seat-swap'
import { giveToken, returnToken, takeToken } from './token-corrections'

/** The commands that work alike in every segment, and the refusals of those that only some segments take. */
// prettier-ignore
function commonRule(show: Show, input: Input): Ruling {
  switch (input.type) {
    case 'tick': return tick(show, input.elapsedMs)

    case 'go-on': return goOn(show)
    case 'skip': return skip(show)
    case 'jump': return jump(show, input.segment)
    case 'end-show': return endShow(show)

    case 'show-puzzle': return showPuzzle(show)
    case 'reveal-puzzle': return revealPuzzle(show)
    case 'swap-puzzle': return swapPuzzle(show)
    case 'show-hint': return showHint(show)
    case 'replay-missed': return replayMissed(show)
    case 'turn-tile': return turnTile(show, input.index)

    case 'judge': return judge(show, input.verdict)
    case 'judge-typed': return judgeTyped(show, input.solution)

    case 'give-token': return recountingLeaders(show, giveToken(show, input.seatId, input.kind))
    case 'take-token': return recountingLeaders(show, takeToken(show, input.tokenId, input.backOnWheel))
    case 'return-token': return returnToken(show, input.spot)
    case 'correct-seat': return recountingLeaders(show, correctSeat(show, input))
    case 'add-seat': return recountingLeaders(show, addSeat(show, input.name))
    case 'remove-seat': return recountingLeaders(show, removeSeat(show, input.seatId))
    case 'swap-seats': return recountingLeaders(show, swapSeats(show, input))

    case 'move-member': return moveMember(show, input.memberId, input.direction)
    case 'place-member': return placeMember(show, input.memberId, new Vector(input.seatId, input.row))
    case 'add-member': return addMember(show, input.seatId, input.name)
    case 'rename-member': return renameMember(show, input.memberId, input.name)
    case 'remove-member': return removeMember(show, input.memberId)

    case 'name-winner': return refuse('no-tie')
    case 'pass-turn':
    case 'set-turn':
    case 'play-wild':
    case 'call-final-spin': return refuse('no-round')
    default: return NOT_NOW
  }
}

function rule(show: Show, input: Input): Ruling {
  if (input.type === 'call-letter') {
    const letter = letterOf(input.letter.toUpperCase(), show.setup.alphabet)
    if (letter === null) return refuse('not-a-letter')
    input = { ...input, letter }
  }
  // The compiler cannot see that the rule found under an input's type takes that input.
  const own = (activeKindOf(show).commands[input.type] ?? segmentKindOf(show).commands[input.type]) as
    typeof commonRule | undefined
  const ruling = (own ?? commonRule)(show, input)
  return ruling === NOT_NOW ? { ...NOT_NOW, message: phaseRulesOf(show).waiting } : ruling
}

export function whyNot(show: Show, input: Input): Refusal | null {
  const ruling = rule(show, input)
  return typeof ruling === 'function' ? null : ruling
}

/** A toss-up that has run out of tiles ends with no solve and no reveal. */
function hasPuzzleEnded(show: Show): boolean {
  return isAnswerUp(show) && (!isUnsolved(show) || phaseRulesOf(show).isFinished?.(show) === true)
}

export function decide(show: Show, input: Input, sources: Sources): ShowEvent[] | Refusal {
  const ruling = rule(show, input)
  if (typeof ruling !== 'function') return ruling
  const step = new Step(show, sources)
  ruling(step)
  restartTurnClock(step)
  if (hasPuzzleEnded(step.show)) scoreGuests(step)
  return step.events
}

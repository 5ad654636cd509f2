import type { Refusal, ShowCommand } from '@shared/commands'
import type { SeatId } from '@shared/vocabulary'
import type { ShowEvent } from '../core/events'
import { refuse } from '../core/refusals'
import { inPhase, type Show } from '../core/state'
import { Step, type Ruling, type Sources } from '../core/step'
import { Vector } from '../grid/vector'
import { letterOf } from '../puzzle/alphabet'
import { awardPrize } from './award'
import * as bonus from './bonus'
import { startCountdown, tick, windTurnClock } from './clocks'
import { callFinalLetter, callFinalSpin } from './final-spin'
import { buzz, judge, judgeTyped, solve } from './judging'
import { addMember, moveMember, placeMember, removeMember, renameMember } from './member-corrections'
import { answerOffer } from './offers'
import { revealPuzzle, showPuzzle, swapPuzzle, turnTile } from './puzzle-control'
import { callLetter, playWild } from './round'
import { endShow, goOn, jump, skip } from './rundown'
import { addSeat, correctSeat, hostPassesTurn, recountingLeaders, removeSeat, setTurn } from './seat-corrections'
import { enterCash, enterWedge, spin } from './spinning'
import { giveToken, returnToken, takeToken } from './token-corrections'
import { startTiles } from './toss-up'

/** The host's commands, and the two inputs that no window may send. */
export type Input = ShowCommand | { type: 'tick'; elapsedMs: number } | { type: 'buzzer'; seatId: SeatId; row?: number }

function ruleOnLetter(show: Show, typed: string): Ruling {
  const letter = letterOf(typed.toUpperCase(), show.setup.alphabet)
  if (letter === null) return refuse('not-a-letter')
  if (inPhase(show, 'bonus-picking')) return bonus.pickLetter(show, letter)
  return inPhase(show, 'final-letter') ? callFinalLetter(show, letter) : callLetter(show, letter)
}

// prettier-ignore
function rule(show: Show, input: Input): Ruling {
  switch (input.type) {
    case 'tick': return tick(show, input.elapsedMs)
    case 'buzzer': return buzz(show, input.seatId, 'buzzer', input.row)

    case 'go-on': return goOn(show)
    case 'skip': return skip(show)
    case 'jump': return jump(show, input.segment)
    case 'end-show': return endShow(show)
    case 'start-countdown': return startCountdown(show, input.seconds)
    case 'award-prize': return awardPrize(show, input)

    case 'show-puzzle': return showPuzzle(show)
    case 'reveal-puzzle': return revealPuzzle(show)
    case 'swap-puzzle': return swapPuzzle(show)
    case 'turn-tile': return turnTile(show, input.index)

    case 'start-tiles': return startTiles(show)
    case 'buzz': return buzz(show, input.seatId, 'host', input.row)
    case 'name-winner': return bonus.nameWinner(show, input.seatId)

    case 'spin': return spin(show)
    case 'enter-wedge': return enterWedge(show, input)
    case 'enter-cash': return enterCash(show, input.value)
    case 'call-letter': return ruleOnLetter(show, input.letter)
    case 'solve': return solve(show)
    case 'judge': return judge(show, input.verdict)
    case 'judge-typed': return judgeTyped(show, input.solution)
    case 'pass-turn': return hostPassesTurn(show)
    case 'play-wild': return playWild(show)
    case 'answer-offer': return answerOffer(show, input.accept)
    case 'call-final-spin': return callFinalSpin(show)

    case 'choose-category': return bonus.chooseCategory(show, input.index)
    case 'skip-bonus-spin': return bonus.skipBonusSpin(show)
    case 'give-letters': return bonus.giveLetters(show)
    case 'turn-picks': return bonus.turnPicks(show)
    case 'start-clock': return bonus.startBonusClock(show)
    case 'open-envelope': return bonus.openEnvelope(show)

    case 'give-token': return recountingLeaders(show, giveToken(show, input.seatId, input.kind))
    case 'take-token': return recountingLeaders(show, takeToken(show, input.tokenId, input.backOnWheel))
    case 'return-token': return returnToken(show, input.spot)
    case 'correct-seat': return recountingLeaders(show, correctSeat(show, input))
    case 'set-turn': return setTurn(show, input.seatId)
    case 'add-seat': return recountingLeaders(show, addSeat(show, input.name))
    case 'remove-seat': return recountingLeaders(show, removeSeat(show, input.seatId))

    case 'move-member': return moveMember(show, input.memberId, input.direction)
    case 'place-member': return placeMember(show, input.memberId, new Vector(input.seatId, input.row))
    case 'add-member': return addMember(show, input.seatId, input.name)
    case 'rename-member': return renameMember(show, input.memberId, input.name)
    case 'remove-member': return removeMember(show, input.memberId)
  }
}

export function whyNot(show: Show, input: Input): Refusal | null {
  const ruling = rule(show, input)
  return typeof ruling === 'function' ? null : ruling
}

export function decide(show: Show, input: Input, sources: Sources): ShowEvent[] | Refusal {
  const ruling = rule(show, input)
  if (typeof ruling !== 'function') return ruling
  const step = new Step(show, sources)
  ruling(step)
  windTurnClock(step)
  return step.events
}

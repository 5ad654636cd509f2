import type { ShowCommand } from '@shared/commands'
import type { Translator } from '@shared/messages'
import { inPhase, type Seat, type Show } from '../core/state'
import { computerToMove } from '../show/computer-turn'
import { whyNot } from '../show/decide'
import { podiumsOf } from '../views/podiums'
import { sceneOf } from '../views/scene'
import type { Situation } from './move'

/** The rules refuse a move only for what the room knows, so this list gives nothing away. */
function allowedTo(show: Show, { id: seatId }: Seat): ShowCommand[] {
  if (computerToMove(show)?.id !== seatId) {
    const isFinalist = inPhase(show, 'bonus-guessing') && show.play?.kind === 'bonus' && show.play.turn === seatId
    if (isFinalist) return [{ type: 'solve' }]
    return whyNot(show, { type: 'buzzer', seatId }) ? [] : [{ type: 'buzz', seatId }]
  }
  const moves: ShowCommand[] = [
    { type: 'judge-typed', solution: 'A' },
    { type: 'answer-offer', accept: true },
    ...(['spin', 'solve', 'play-wild', 'pass-turn'] as const).map((type) => ({ type })),
    ...[0, 1, 2].map((index) => ({ type: 'choose-category', index }) as const),
    ...[...show.setup.alphabet.letters].map((letter) => ({ type: 'call-letter', letter }) as const),
  ]
  return moves.filter((move) => whyNot(show, move) === null)
}

/** For each computer contestant that could act now. This is the only way from a show to `computerMove`. */
export function situationsIn(show: Show, t: Translator): Omit<Situation, 'words' | 'tried'>[] {
  return show.seats.flatMap((seat) => {
    const allowed = seat.computer ? allowedTo(show, seat) : []
    if (!seat.computer || allowed.length === 0) return []
    const { alphabet, rules } = show.setup
    const board = { scene: sceneOf(show, t), podiums: podiumsOf(show, t) }
    return {
      board,
      seatId: seat.id,
      level: seat.computer,
      allowed,
      vowels: alphabet.vowels,
      vowelPrice: rules.vowelPrice,
      language: t.language,
    }
  })
}

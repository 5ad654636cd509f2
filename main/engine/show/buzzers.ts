import { buzzerAt, STAGE_ROWS, stagePosts, type BuzzerPost } from '@shared/teams'
import type { Place, SeatId } from '@shared/vocabulary'
import type { Input } from '../core/input'
import { findSeat, nameOf } from '../core/seats'
import { hasStage, inPhase, type Show } from '../core/state'
import { puzzleRulesOf } from '../segments/kinds'
import { Stage } from '../teams/stage'
import { memberName } from '../teams/teams'
import { whyNot } from './decide'

/** The buzzers that a show uses: one for each seat, or one for each place on the stage. */
export function buzzerPosts(show: Show): BuzzerPost[] {
  const { teams, seats } = show
  if (!teams || !hasStage(show)) return seats.map(({ name, place }) => ({ name, place }))
  return stagePosts(
    teams.lineups.map(({ stage }, seatId) => ({
      name: nameOf(show, seatId),
      standing: stage.map((id) => (id === null ? undefined : memberName(teams, id))),
    })),
  )
}

/** The buzzer of whoever has buzzed and is being judged. */
export function buzzedPlace(show: Show): Place | null {
  const { phase, teams } = show
  if (phase.name !== 'judging' || !puzzleRulesOf(show).isRace) return null
  if (!teams || !hasStage(show)) return findSeat(show, phase.seatId)?.place ?? null
  const row = teams.answerer ? (teams.lineups[phase.seatId]?.stage.indexOf(teams.answerer.memberId) ?? -1) : -1
  return row === -1 ? null : buzzerAt(phase.seatId, row)
}

/** Whose buzzer this is, and whether they are the one who takes their seat's turns. */
function holderOf(show: Show, place: Place): { seatId: SeatId; row?: number; isUp: boolean } | null {
  const { teams, seats } = show
  if (!teams || !hasStage(show)) {
    const seat = seats.find((each) => each.place === place)
    return seat ? { seatId: seat.id, isUp: true } : null
  }
  const [seatId, row] = [Math.floor(place / STAGE_ROWS.length), place % STAGE_ROWS.length]
  if (seatId >= teams.lineups.length) return null
  const stage = new Stage(teams.lineups)
  return { seatId, row, isUp: stage.atBuzzer(seatId, row) === stage.up(seatId) }
}

/** What pressing this buzzer would be just now, if anything. A paused clock takes no buzz. */
export function inputForPress(
  show: Show,
  place: Place,
  { buzzerSpins, paused }: { buzzerSpins: boolean; paused: boolean },
): Exclude<Input, { type: 'tick' }> | null {
  const holder = holderOf(show, place)
  if (!holder || findSeat(show, holder.seatId)?.computer) return null
  const { seatId, row, isUp } = holder
  const isTheirSpin = show.play && 'turn' in show.play && show.play.turn === seatId && !inPhase(show, 'final-wheel')
  const spins = isTheirSpin && isUp && buzzerSpins
  if (!spins && paused) return null
  const input = spins ? ({ type: 'spin' } as const) : ({ type: 'buzzer', seatId, row } as const)
  return whyNot(show, input) ? null : input
}

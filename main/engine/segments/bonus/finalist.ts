import type { SeatId } from '@shared/vocabulary'
import { pick } from '../../core/chance'
import { drawChoices, drawPuzzle, loadTossUp } from '../../core/draw'
import { refuse } from '../../core/refusals'
import { bonusPlayer, findSeat, leaders } from '../../core/seats'
import type { Envelope } from '../../core/setup'
import { inPhase, isPuzzleOnBoard, isTieBreak, isUnsolved, playOf, type Show } from '../../core/state'
import type { Ruling, Step } from '../../core/step'
import type { Puzzle } from '../../puzzle/puzzle'

/** A tie goes to a toss-up first, as often as it takes. */
export function loadBonusOrTieBreak(step: Step): void {
  const seatId = bonusPlayer(step.show)
  if (seatId === undefined) return loadTossUp(step, 0, leaders(step.show))
  const { play, setup } = step.show
  // A new finalist takes over the puzzle that was waiting, which the host may have pinned or swapped for.
  const waiting = play?.kind === 'bonus' && !isPuzzleOnBoard(step.show) ? play.choices : undefined
  loadBonus(step, seatId, pick(setup.envelopes, step.deal('envelope')), waiting)
}

function loadBonus(step: Step, seatId: SeatId, envelope: Envelope, waiting?: Puzzle[]): void {
  const choices = waiting ?? drawChoices(step, step.show.setup.rules.bonusCategories)
  step.emit({ type: 'bonus-loaded', choices, seatId, envelope })
  step.enter({ name: choices.length > 1 ? 'bonus-category' : 'bonus-wheel' })
}

/** The envelope stays, and so does a category that the contestant chose. */
export function swapBonusPuzzle(step: Step): void {
  const { show } = step
  const { turn: seatId, envelope, puzzle } = playOf(show, 'bonus')
  if (inPhase(show, 'bonus-category')) return loadBonus(step, seatId, envelope)

  const wasChosen = show.setup.rules.bonusCategories > 1
  const choices = [drawPuzzle(step, 'bonus', ({ category }) => !wasChosen || category === puzzle.category)]
  step.emit({ type: 'bonus-loaded', choices, seatId, envelope })
  step.enter({ name: inPhase(show, 'bonus-wheel') ? 'bonus-wheel' : 'loaded' })
}

export function nameWinner(show: Show, seatId: SeatId): Ruling {
  const { play } = show
  if (play?.kind !== 'toss-up' || !play.tied || show.tieBreakWinner !== null) return refuse('no-tie')
  if (!play.tied.includes(seatId) || !findSeat(show, seatId)) return refuse('no-such-choice')

  return (step) => {
    step.emit({ type: 'tie-broken', seatId })
    loadBonusOrTieBreak(step)
  }
}

/** A correction that changes who leads also changes who plays the bonus round, unless it has begun. */
export function recountLeaders(step: Step, show: Show): void {
  const { play } = show
  if (!isTieBreak(show) && !inPhase(show, 'bonus-category', 'bonus-wheel')) return
  const reloaded = step.events.some(({ type }) => type === 'bonus-loaded' || type === 'toss-up-loaded')
  const before = leaders(show).filter((id) => findSeat(step.show, id))
  const now = leaders(step.show)
  if (reloaded || now.join() === before.join()) return
  // An earlier tie-break was between different contestants, so a new one is needed.
  if (now.length > 1) loadTossUp(step, 0, now)
  else if (play?.kind !== 'bonus' || play.turn !== now[0]) loadBonusOrTieBreak(step)
}

export function replaceLeaver(step: Step, leaver: SeatId): void {
  const play = playOf(step.show, 'toss-up', 'bonus')
  const matters =
    play.kind === 'bonus' ? play.turn === leaver : play.tied?.includes(leaver) && leaders(step.show).length === 1
  if (matters && isUnsolved(step.show)) loadBonusOrTieBreak(step)
}

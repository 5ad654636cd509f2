import type { Standing } from '@shared/board-view'
import type { Prize } from '@shared/show-parts'
import { standingsOf } from '../../core/seats'
import { heldBackIn, isChampionOut, type Show } from '../../core/state'
import type { Step } from '../../core/step'

/** The lowest rank that is announced by itself. The rest are on the board from the start. */
export const FIRST_ANNOUNCED = 3

/** Ties leave gaps, so this is the lowest rank down to `limit` that someone holds. */
function lowestRank(show: Show, limit: number): number {
  return standingsOf(show).findLast(({ rank }) => rank <= limit)?.rank ?? 1
}

/** Of two contestants, the runner-up comes out with the champion, since naming one names the other. */
export function nextRank(show: Show): number {
  return show.seats.length > 2 ? lowestRank(show, heldBackIn(show)) : 1
}

/** Those who were announced last. Empty until someone is. */
export function justAnnounced(show: Show): Standing[] {
  const announced = standingsOf(show).filter(({ rank }) => rank > heldBackIn(show) && rank <= FIRST_ANNOUNCED)
  return announced.filter(({ rank }) => rank === announced[0]?.rank)
}

export function announceNext(step: Step): void {
  const rank = nextRank(step.show)
  step.enter(rank === 1 ? { name: 'finale' } : { name: 'finale', heldBack: lowestRank(step.show, rank - 1) })
}

export const announceLabel = (show: Show): string =>
  `Announce ${{ 2: 'second place', 3: 'third place' }[nextRank(show)] ?? 'the champion'}`

/** The prize for the place that was announced last. Equals each have it. */
export function awardAnnounced(show: Show): { prize: Prize; winners: Standing[] } | undefined {
  const winners = isChampionOut(show) ? standingsOf(show).filter(({ rank }) => rank === 1) : justAnnounced(show)
  const prize = show.setup.awards?.[(winners[0]?.rank ?? 0) - 1]
  return prize && { prize, winners }
}

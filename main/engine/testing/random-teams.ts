import { SIDES } from '@shared/teams'
import { MAX_SEATS } from '@shared/vocabulary'
import { chanceFor, pick, type Chance } from '../core/chance'
import type { Input } from '../core/input'
import type { Setup } from '../core/setup'
import type { Show } from '../core/state'
import { PRESETS, setupOf } from './built-in'

const TEAM_SIZES = [1, 2, 3, 4, 5, 9]

export function randomTeamSetup(seed: number): Setup {
  const chance = chanceFor('random teams', seed)
  const names = SIDES.map(({ defaultName }) => defaultName)
  const members = SIDES.map(({ colour }) =>
    Array.from({ length: pick(TEAM_SIZES, chance) }, (_, index) => `${colour} ${index} `.padEnd(24, 'w')),
  )
  return { ...setupOf(pick(PRESETS, chance), names, seed), members }
}

/** Teams with no stage: up to twelve tables, of which the first and some others start empty. */
export function randomTableSetup(seed: number): Setup {
  const chance = chanceFor('random tables', seed)
  const names = Array.from({ length: pick([2, 3, 9, MAX_SEATS], chance) }, (_, index) => `Table ${index + 1}`)
  const members = names.map((_, table) =>
    Array.from({ length: table && pick([0, ...TEAM_SIZES], chance) }, (_, index) =>
      `M${table}-${index} `.padEnd(24, 'w'),
    ),
  )
  return { ...setupOf(pick(PRESETS, chance), names, seed), members }
}

/** Any member there has ever been, and any place on or just off the stage, so that the rules have to refuse some. */
export function teamSteps({ teams }: Show, chance: Chance): [weight: number, make: () => Input][] {
  if (!teams) return []
  const memberId = () => chance.below(Math.max(1, teams.names.length))
  const seatId = () => chance.below(teams.lineups.length)
  const name = () => `Guest ${chance.below(12)}`
  return [
    [20, () => ({ type: 'buzzer', seatId: seatId(), row: chance.below(3) })],
    [5, () => ({ type: 'buzz', seatId: seatId(), row: chance.below(3) })],
    [25, () => ({ type: 'move-member', memberId: memberId(), direction: pick(['up', 'down'] as const, chance) })],
    [
      40,
      () => ({
        type: 'place-member',
        memberId: memberId(),
        seatId: chance.below(teams.lineups.length + 1),
        row: chance.below(4),
      }),
    ],
    [6, () => ({ type: 'add-member', seatId: seatId(), name: name() })],
    [4, () => ({ type: 'rename-member', memberId: memberId(), name: name() })],
    [10, () => ({ type: 'remove-member', memberId: memberId() })],
  ]
}

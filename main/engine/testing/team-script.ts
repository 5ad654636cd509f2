import type { Podium } from '@shared/board-view'
import { STAGE_ROWS } from '@shared/teams'
import type { Input } from '../core/input'
import type { Playable } from './playable'

function memberId({ show }: Playable, name: string): number {
  const id = show.teams?.names.indexOf(name) ?? -1
  if (id < 0) throw new Error(`The script needs a member called ${name}.`)
  return id
}

const seatId = ({ show }: Playable, team: string): number => show.names.indexOf(team)
const rowOf = (row: string): number => STAGE_ROWS.findIndex((each) => each === row)

// prettier-ignore
export const TEAM_STEPS: [RegExp, (game: Playable, ...words: string[]) => unknown][] = [
  [/^(\S+) (up|down)$/, (game, name, direction) => game.send({ type: 'move-member', memberId: memberId(game, name), direction } as Input)],
  [/^(\S+) to (\S+) (top|middle|bottom)$/, (game, name, team, row) => game.send({ type: 'place-member', memberId: memberId(game, name), seatId: seatId(game, team), row: rowOf(row) })],
  [/^(\S+) (top|middle|bottom) buzzes$/, (game, team, row) => game.send({ type: 'buzzer', seatId: seatId(game, team), row: rowOf(row) })],
  [/^(\S+) joins (\S+)$/, (game, name, team) => game.send({ type: 'add-member', seatId: seatId(game, team), name })],
  [/^(\S+) leaves$/, (game, name) => game.send({ type: 'remove-member', memberId: memberId(game, name) })],
  [/^(\S+) is really (\S+)$/, (game, old, name) => game.send({ type: 'rename-member', memberId: memberId(game, old), name })],
]

/** As "Ann - Cy | Di Ed": the stage from the top, with a dash for an empty place, and then the bench, if any. */
export function spellLineup({ team }: Podium): string {
  if (!team) return ''
  const bench = team.bench.length > 0 ? ['|', ...team.bench.map(({ name }) => name)] : []
  return [...team.stage.map((member) => member?.name ?? '-'), ...bench].join(' ')
}

import { SIDES, STAGE_ROWS, type MemberId } from '@shared/teams'
import type { SeatId } from '@shared/vocabulary'
import { Grid } from '../grid/grid'
import { Vector } from '../grid/vector'
import type { Lineup } from './lineup'

/** The six places. A place's `x` is its team's seat id, and its `y` is its row. */
export class Stage {
  readonly grid: Grid<MemberId>

  constructor(lineups: readonly Lineup[]) {
    const standing = lineups.flatMap(({ stage }, x) =>
      stage.flatMap((id, y) => (id === null ? [] : [[new Vector(x, y), id] as const])),
    )
    this.grid = Grid.of(SIDES.length, STAGE_ROWS.length, standing)
  }

  memberAt(place: Vector): MemberId | undefined {
    return this.grid.topAt(place)
  }

  /** One team's members or both teams', by place, from the top. */
  members(seatId?: SeatId): [Vector, MemberId][] {
    return this.grid.entries().filter(([{ x }]) => seatId === undefined || x === seatId)
  }

  /** Undefined for someone on the bench. */
  placeOf(memberId: MemberId): Vector | undefined {
    return this.members().find(([, id]) => id === memberId)?.[0]
  }

  /** The top occupied place takes the team's turn. */
  up(seatId: SeatId): MemberId {
    const [top] = this.members(seatId)
    if (!top) throw new Error(`Team ${seatId + 1} has nobody on the stage.`)
    return top[1]
  }

  /** An empty place's buzzer counts for whoever is up, so that a team's only buzzer always works. */
  atBuzzer(seatId: SeatId, row: number | undefined): MemberId {
    return (row === undefined ? undefined : this.memberAt(new Vector(seatId, row))) ?? this.up(seatId)
  }
}

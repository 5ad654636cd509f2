import { STAGE_ROWS, type MemberId } from '@shared/teams'

/** Where one team's members are. With no stage there are no places, and the bench is the whole order of play. */
export interface Lineup {
  /** From the top. An empty place is null. */
  stage: (MemberId | null)[]
  bench: MemberId[]
}

export function lineupOf(members: MemberId[], onStage: boolean): Lineup {
  if (!onStage) return { stage: [], bench: members }
  return { stage: STAGE_ROWS.map((_, row) => members[row] ?? null), bench: members.slice(STAGE_ROWS.length) }
}

/** In order of play: down the stage, then along the bench. */
export function queueOf({ stage, bench }: Lineup): MemberId[] {
  return [...stage.filter((id) => id !== null), ...bench]
}

/** Whoever takes the team's turn. Undefined for a team with no members. */
export function upIn(lineup: Lineup): MemberId | undefined {
  return queueOf(lineup)[0]
}

/** The places that were in use stay in use, since those are the ones with buzzers that the host has handed out. */
function refilled({ stage }: Lineup, queue: MemberId[]): Lineup {
  const waiting = [...queue]
  return { stage: stage.map((id) => (id === null ? null : (waiting.shift() ?? null))), bench: waiting }
}

/** Whoever was up goes to the back, and everyone else moves up one. */
export function rotated(lineup: Lineup): Lineup {
  const queue = queueOf(lineup)
  return refilled(lineup, [...queue.slice(1), ...queue.slice(0, 1)])
}

const queueWithout = (lineup: Lineup, id: MemberId): MemberId[] => queueOf(lineup).filter((each) => each !== id)

/** Those behind the leaver move up one. */
export function withoutMember(lineup: Lineup, leaver: MemberId): Lineup {
  return refilled(lineup, queueWithout(lineup, leaver))
}

/** A latecomer joins the back of the queue, which is on the stage if there is room behind everyone. */
export function withLatecomer({ stage, bench }: Lineup, id: MemberId): Lineup {
  const row = stage.findLastIndex((each) => each !== null) + 1
  return bench.length === 0 && row < stage.length
    ? { stage: stage.with(row, id), bench }
    : { stage, bench: [...bench, id] }
}

/** The mover takes that position in the order of play, and the others keep their order. */
export function withMemberInTurn(lineup: Lineup, mover: MemberId, position: number): Lineup {
  return refilled(lineup, queueWithout(lineup, mover).toSpliced(position, 0, mover))
}

/** Whoever stood in that row goes to where the mover came from, on the stage or on the bench. */
export function withMemberAt({ stage, bench }: Lineup, mover: MemberId, row: number): Lineup {
  const displaced = stage[row] ?? null
  return {
    stage: stage.map((id, at) => (at === row ? mover : id === mover ? displaced : id)),
    bench: bench.flatMap((id) => (id === mover ? (displaced ?? []) : id)),
  }
}

import type { Plan } from '@shared/plan'
import type { Alphabet } from '@shared/puzzles'
import type { SeatOptions } from '@shared/seat-options'
import type { Prize } from '@shared/show-parts'

/** Everything that is fixed when a show starts. Its journal holds a copy, so later edits cannot affect it. */
export interface Setup extends Pick<Plan, 'rules' | 'rundown' | 'wheels' | 'prizes' | 'cars' | 'awards'> {
  seed: number
  names: string[]
  /** Only in a team show, where `names` are the teams': each one's members, if any, in order of play. */
  members?: string[][]
  /** By seat. A seat that is left out is a person with no help. */
  seatOptions?: SeatOptions[]
  preset: { id: string; name: string }
  envelopes: Envelope[]
  alphabet: Alphabet
  /** Answers that the room has seen before this show, oldest first. */
  seenBefore: string[]
}

/** A cash envelope has no name. */
export interface Envelope extends Omit<Prize, 'name'> {
  name: string | null
}

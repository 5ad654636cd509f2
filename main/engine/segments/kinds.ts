import type { Segment } from '@shared/show-parts'
import type { PuzzleRules, SegmentKind } from '../core/segment-kind'
import { playOf, segmentOf, type Play, type Show } from '../core/state'
import { bonusSegment } from './bonus/kind'
import { breakSegment } from './break/kind'
import { everyoneSegment } from './everyone/kind'
import { finaleSegment } from './finale/kind'
import { interviewsSegment } from './interviews/kind'
import { recapSegment } from './recap/kind'
import { roundSegment } from './round/kind'
import { slideSegment } from './slide/kind'
import { titleSegment } from './title/kind'
import { tossUpSegment } from './toss-up/kind'

export const SEGMENTS: Record<Segment['kind'], SegmentKind> & Record<Play['kind'], PuzzleRules> = {
  title: titleSegment,
  interviews: interviewsSegment,
  'toss-up': tossUpSegment,
  round: roundSegment,
  everyone: everyoneSegment,
  break: breakSegment,
  slide: slideSegment,
  bonus: bonusSegment,
  recap: recapSegment,
  finale: finaleSegment,
}

export function segmentKindOf(show: Show): SegmentKind {
  return SEGMENTS[segmentOf(show).kind]
}

/** The kind that is being played. It differs from the segment's own in a tie-break. */
export function activeKindOf(show: Show): SegmentKind {
  return SEGMENTS[(show.play ?? segmentOf(show)).kind]
}

export function puzzleRulesOf(show: Show): PuzzleRules {
  return SEGMENTS[playOf(show).kind]
}

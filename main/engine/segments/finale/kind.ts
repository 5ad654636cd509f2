import type { Segment } from '@shared/show-parts'
import { leadersLine, prompt } from '../../core/prompt-parts'
import { standingsOf } from '../../core/seats'
import type { SegmentKind } from '../../core/segment-kind'

export const finaleSegment: SegmentKind<Segment, 'finale'> = {
  minutes: 0.5,
  enter: (step) => step.enter({ name: 'finale' }),
  commands: {},
  scene: (show) => ({ kind: 'finale', standings: standingsOf(show) }),
  podiumStatus: (show, seatId) =>
    standingsOf(show).some(({ id, rank }) => id === seatId && rank === 1) ? 'winner' : 'waiting',
  phases: {
    finale: {
      waiting: 'The show is over.',
      prompt: (show, t) => prompt('Finale', leadersLine(show, t, 'say.finale'), 'That is the show.'),
    },
  },
}

import type { Segment } from '@shared/show-parts'
import { onSpace, prompt } from '../../core/prompt-parts'
import type { SegmentKind } from '../../core/segment-kind'

export const titleSegment: SegmentKind<Segment, 'title'> = {
  minutes: () => 0.5,
  enter: (step) => step.enter({ name: 'title' }),
  commands: {},
  scene: () => ({ kind: 'title' }),
  podiumStatus: () => 'waiting',
  phases: {
    title: {
      waiting: 'The show has not started.',
      isFinished: () => true,
      prompt: (show, t) =>
        prompt(
          'Title card',
          t('say.welcome', { names: t.list(show.seats.map(({ name }) => name)) }),
          'Space always takes the next step, and any step can be undone.',
          onSpace('Start the show', { type: 'go-on' }),
        ),
    },
  },
}

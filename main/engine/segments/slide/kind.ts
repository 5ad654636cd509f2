import type { Action, Prompt } from '@shared/desk-view'
import { urlOf } from '@shared/media-url'
import type { Translator } from '@shared/messages'
import type { Slide } from '@shared/show-parts'
import { stillOf } from '@shared/slide-view'
import { warning } from '../../core/findings'
import { goOnAction, onSpace, prompt } from '../../core/prompt-parts'
import { NOT_NOW } from '../../core/refusals'
import type { SegmentKind } from '../../core/segment-kind'
import { segmentOf, type Show } from '../../core/state'

const WORDS_A_MINUTE = 140

function slideOf(show: Show): Slide {
  const segment = segmentOf(show)
  if (segment.kind !== 'slide') throw new Error('No slide is on the board.')
  return segment
}

function slidePrompt(show: Show, t: Translator): Prompt {
  const { name, script, video, howToPlay } = slideOf(show)
  const say = script || (howToPlay ? t('say.how-to-play') : '')
  if (!video) return prompt(name, say, 'The slide stays on the board until you go on.', goOnAction(show))
  if (!show.clock)
    return prompt(name, say, 'The board has its first picture.', onSpace('Play the video', { type: 'play-video' }), {
      label: 'Skip it',
      command: { type: 'go-on' },
    })
  const again: Action = { label: 'From the start', command: { type: 'play-video' } }
  return prompt(
    name,
    '',
    show.clock.leftMs > 0 ? 'Going on stops the video.' : 'The video has ended.',
    goOnAction(show),
    again,
  )
}

const isEmpty = ({ heading, text, pictures, video, howToPlay }: Slide): boolean =>
  !heading && !text && !pictures?.length && !video && !howToPlay

export const slideSegment: SegmentKind<Slide, 'slide'> = {
  minutes: ({ video, script = '', howToPlay }) =>
    (howToPlay ? 1 : 0.25) + (video?.seconds ?? 0) / 60 + script.split(' ').length / WORDS_A_MINUTE,
  directions: ({ heading, script }) => [heading, script].filter(Boolean).join(' · '),
  faults: ({ rundown }) =>
    rundown.flatMap((segment) =>
      segment.kind === 'slide' && isEmpty(segment)
        ? warning('rundown', `${segment.name} has nothing on it yet.`, segment.id)
        : [],
    ),
  enter: (step) => step.enter({ name: 'slide' }),
  commands: {
    'play-video'(show) {
      const { video } = slideOf(show)
      return video ? (step) => step.startClock('video', Math.ceil(video.seconds * 1000)) : NOT_NOW
    },
  },
  // A video ends with no sound of ours.
  clocks: { video: () => undefined },
  scene(show, t) {
    const slide = slideOf(show)
    return {
      kind: 'slide',
      id: slide.id,
      ...stillOf(slide, show.setup, t),
      ...(slide.video && { video: urlOf(slide.video) }),
    }
  },
  podiumStatus: () => 'waiting',
  phases: { slide: { waiting: 'A slide is on the board.', isFinished: () => true, prompt: slidePrompt } },
}

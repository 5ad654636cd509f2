import {
  Clapperboard,
  Coffee,
  Image,
  LifeBuoy,
  ListChecks,
  Mic,
  PartyPopper,
  Smartphone,
  Trophy,
  Zap,
} from '@lucide/vue'
import type { Segment } from '@shared/show-parts'
import { tally } from '@shared/tally'
import type { Component } from 'vue'
import { wheelTitle } from './wheels'

export interface SegmentKind<Config> {
  name: string
  icon: Component
  purpose: string
  /** A few words for its row in the rundown. */
  summary?(segment: Config, money: (amount: number) => string): string
}

/** In the order of the buttons that add them. Each kind's fields are in `SegmentEditor.vue`. */
export const SEGMENT_KINDS: { [Kind in Segment['kind']]: SegmentKind<Segment & { kind: Kind }> } = {
  title: { name: 'Title card', icon: Clapperboard, purpose: 'The board shows the title while the room settles.' },
  'toss-up': {
    name: 'Toss-up',
    icon: Zap,
    purpose: 'Tiles turn one by one, and the first to buzz may answer.',
    summary: ({ value, sweep }, money) => money(value) + (sweep ? ' + sweep' : ''),
  },
  round: {
    name: 'Round',
    icon: LifeBuoy,
    purpose: 'Spin, call letters, buy vowels and solve.',
    summary: ({ finalSpin, wheel }) => (finalSpin ? 'Final Spin' : wheelTitle(wheel)),
  },
  everyone: {
    name: 'Everyone plays',
    icon: Smartphone,
    purpose: 'Guests answer on their phones as tiles turn. Each seat earns up to its worth, by how its guests do.',
    summary: ({ value }, money) => `Up to ${money(value)}`,
  },
  break: { name: 'Break', icon: Coffee, purpose: 'A pause, with the scores on the board.' },
  slide: {
    name: 'Slide',
    icon: Image,
    purpose: 'Words, pictures or a video.',
    summary: ({ video, pictures = [] }) =>
      video ? 'Video' : pictures.length > 0 ? tally(pictures.length, 'picture') : '',
  },
  interviews: { name: 'Interviews', icon: Mic, purpose: 'You introduce each contestant in turn.' },
  bonus: { name: 'Bonus round', icon: Trophy, purpose: 'The leader plays alone, against the clock, for an envelope.' },
  recap: {
    name: 'Recap',
    icon: ListChecks,
    purpose: 'Every phrase so far, with a replay of those that nobody solved.',
  },
  finale: { name: 'Finale', icon: PartyPopper, purpose: 'The winner and the final scores.' },
}

import { urlOf } from './media-url'
import type { Translator } from './messages'
import type { Plan } from './plan'
import type { Slide } from './show-parts'
import type { StillSlide } from './slides'

/** A slide on the board. `pictures` and `video` are addresses. */
export interface SlideView {
  heading: string
  text: string
  pictures: string[]
  /** Numbered lines, such as the rules. */
  points?: string[]
  video?: string
}

/** Field by field, so that a script stays out of it. */
export function slideViewOf({ heading, text = '', pictures = [] }: StillSlide): SlideView {
  return { heading, text, pictures: pictures.map(urlOf) }
}

const sentences = (...each: (string | false)[]): string => each.filter(Boolean).join(' ')

function rulesOf({ rules, rundown }: Pick<Plan, 'rules' | 'rundown'>, t: Translator): string[] {
  const has = (wanted: string) => rundown.some(({ kind }) => kind === wanted)
  const { wrongAnswerCost, vowelPrice, specials, bonusSeconds } = rules
  const ofRounds = [
    t('how.spin'),
    sentences(t('how.vowel', { amount: t.money(vowelPrice) }), t('how.miss')),
    sentences(specials.includes('bankrupt') && t('how.bankrupt', { name: t('name.bankrupt') }), t('how.solve')),
  ]
  return [
    has('toss-up') &&
      sentences(t('how.toss-up'), wrongAnswerCost > 0 && t('how.penalty', { amount: t.money(wrongAnswerCost) })),
    ...(has('round') ? ofRounds : []),
    has('everyone') && t('how.everyone'),
    has('bonus') && t('how.bonus', { seconds: bonusSeconds }),
  ].filter((line) => line !== false)
}

/** All of a slide but its video. */
export function stillOf(slide: Slide, plan: Pick<Plan, 'rules' | 'rundown'>, t: Translator): SlideView {
  if (!slide.howToPlay) return slideViewOf(slide)
  return { heading: slide.heading || t('how.heading'), text: '', pictures: [], points: rulesOf(plan, t) }
}

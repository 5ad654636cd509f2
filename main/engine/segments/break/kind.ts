import type { Standing } from '@shared/board-view'
import type { ShowCommand } from '@shared/commands'
import type { Action } from '@shared/desk-view'
import type { Segment, Slide } from '@shared/show-parts'
import { stillOf } from '@shared/slide-view'
import { goOnAction, leadersLine, prompt } from '../../core/prompt-parts'
import { refuse } from '../../core/refusals'
import { findSeat, standingsOf } from '../../core/seats'
import type { SegmentKind } from '../../core/segment-kind'
import { segmentOf, type Show } from '../../core/state'
import type { Ruling } from '../../core/step'

const COUNTDOWN_MINUTES = [2, 5, 10]

/** All that a show ever learns of a game played in its break. */
function awardPrize(show: Show, { seatId, name, value }: ShowCommand & { type: 'award-prize' }): Ruling {
  if (!findSeat(show, seatId)) return refuse('no-such-choice')
  if (name === null && value === 0) return refuse('nothing-changed')

  return (step) => {
    step.emit({ type: 'prize-awarded', seatId, prize: { name, value } })
    step.pay(seatId, 'total', value, 'award')
  }
}

/** Someone who has joined since the last break is taken to have had nothing then. */
function standingsWithGains(show: Show): Standing[] {
  const totalThen = ({ id }: Pick<Standing, 'id'>): number => show.totalsAtBreak[id] ?? 0
  return standingsOf(show).map((standing) => {
    const total = totalThen(standing)
    return { ...standing, before: { rank: 1 + show.seats.filter((seat) => totalThen(seat) > total).length, total } }
  })
}

function slidesIn(show: Show): Slide[] {
  const segment = segmentOf(show)
  const loop = (segment.kind === 'break' && segment.loop) || []
  return show.setup.rundown.filter(
    (each): each is Slide => each.kind === 'slide' && !each.video && loop.includes(each.id),
  )
}

export const breakSegment: SegmentKind<Segment, 'break'> = {
  minutes: () => 4,
  isSpare: true,
  enter: (step) => step.enter({ name: 'break' }),
  commands: {
    'start-countdown':
      (_show, { seconds }) =>
      (step) =>
        step.startClock('break', seconds * 1000),
    'award-prize': awardPrize,
  },
  scene(show, t) {
    const slides = slidesIn(show).map((slide) => stillOf(slide, show.setup, t))
    return { kind: 'standings', standings: standingsWithGains(show), ...(slides.length > 0 && { slides }) }
  },
  podiumStatus: () => 'waiting',
  phases: {
    break: {
      waiting: 'The show is in a break.',
      isFinished: () => true,
      prompt: (show, t) =>
        prompt(
          'Break',
          leadersLine(show, t, 'say.break'),
          'The board shows the standings, with a countdown if you start one.',
          goOnAction(show),
          ...COUNTDOWN_MINUTES.map((minutes): Action => ({
            label: `${minutes} min`,
            command: { type: 'start-countdown', seconds: minutes * 60 },
          })),
        ),
    },
  },
}

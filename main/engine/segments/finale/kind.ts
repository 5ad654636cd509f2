import type { Prompt } from '@shared/desk-view'
import type { Translator } from '@shared/messages'
import type { Segment } from '@shared/show-parts'
import { leadersLine, onSpace, prompt } from '../../core/prompt-parts'
import { standingsOf } from '../../core/seats'
import type { SegmentKind } from '../../core/segment-kind'
import { heldBackIn, isChampionOut, type Show } from '../../core/state'
import { prizeName, sentences } from '../../core/wording'
import { announceLabel, announceNext, awardAnnounced, FIRST_ANNOUNCED, justAnnounced, nextRank } from './countdown'

function placeLine(show: Show, t: Translator): string {
  const placed = justAnnounced(show)
  const [first] = placed
  if (!first) return t('say.finale-opening')
  const place = first.rank === 2 ? 'second' : 'third'
  const values = { names: t.list(placed.map(({ name }) => name)), amount: t.money(first.total) }
  return t(`say.finale-${place}${placed.length > 1 ? '-tied' : ''}`, values)
}

function awardLine(show: Show, t: Translator): string | undefined {
  const award = awardAnnounced(show)
  return award && t('say.award', { prize: prizeName(award.prize, t) })
}

/** It names only those whom the room has seen, so a host who reads it out gives nothing away. */
function countdownPrompt(show: Show, t: Translator): Prompt {
  const isChampionNext = nextRank(show) === 1
  return prompt(
    'Finale',
    sentences(placeLine(show, t), awardLine(show, t), isChampionNext && t('say.finale-champion-is')),
    'Take your time. The board waits for you.',
    onSpace(announceLabel(show), { type: 'go-on' }),
    ...(isChampionNext ? [] : [{ label: 'Straight to the champion', command: { type: 'end-show' } } as const]),
  )
}

export const finaleSegment: SegmentKind<Segment, 'finale'> = {
  minutes: () => 0.5,
  enter: (step) => step.enter({ name: 'finale', heldBack: FIRST_ANNOUNCED }),
  goOn: () => announceNext,
  commands: {},
  scene: (show) => ({
    kind: 'finale',
    standings: standingsOf(show),
    ...(!isChampionOut(show) && { heldBack: heldBackIn(show) }),
  }),
  podiumStatus: (show, seatId) =>
    isChampionOut(show) && standingsOf(show).some(({ id, rank }) => id === seatId && rank === 1) ? 'winner' : 'waiting',
  phases: {
    finale: {
      waiting: 'The show is over.',
      isFinished: (show) => !isChampionOut(show),
      prompt: (show, t) =>
        isChampionOut(show)
          ? prompt('Finale', sentences(leadersLine(show, t, 'say.finale'), awardLine(show, t)), 'That is the show.')
          : countdownPrompt(show, t),
    },
  },
}

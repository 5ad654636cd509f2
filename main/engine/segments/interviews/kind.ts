import type { Prompt } from '@shared/desk-view'
import { urlOf } from '@shared/media-url'
import type { Translator } from '@shared/messages'
import type { Segment } from '@shared/show-parts'
import type { SeatId } from '@shared/vocabulary'
import { goOnAction, onSpace, prompt } from '../../core/prompt-parts'
import { findSeat, nameOf, nextSeat } from '../../core/seats'
import type { SegmentKind } from '../../core/segment-kind'
import type { Show } from '../../core/state'
import { sentences } from '../../core/wording'
import { rosterOf, type Teams } from '../../teams/teams'

/** The board names more. The host reads out no more than this. */
const MOST_NAMES = 4

function introduction(show: Show, teams: Teams, seatId: SeatId, t: Translator): string {
  const members = rosterOf(teams)[seatId] ?? []
  if (members.length === 0) return t('say.interview-seat', { name: nameOf(show, seatId) })
  const named = members.length > MOST_NAMES ? members.slice(0, MOST_NAMES - 1) : members
  const others = members.length > named.length ? [t('part.more-names', { count: members.length - named.length })] : []
  const names = t.list([...named, ...others])
  return t('say.interview-team', { team: nameOf(show, seatId), names, name: members[0] ?? '' })
}

function interview(show: Show, t: Translator, { seatId }: { seatId: SeatId }): Prompt {
  const name = nameOf(show, seatId)
  const next = nextSeat(show, seatId)
  return prompt(
    `Meet ${name}`,
    sentences(
      findSeat(show, seatId)?.fact,
      show.teams ? introduction(show, show.teams, seatId, t) : t('say.interview', { name }),
    ),
    'Chat for as long as you like.',
    next > seatId ? onSpace(`Meet ${nameOf(show, next)}`, { type: 'go-on' }) : goOnAction(show),
  )
}

function guest({ phase }: Show): SeatId {
  if (phase.name !== 'interviews') throw new Error('Nobody is being interviewed.')
  return phase.seatId
}

export const interviewsSegment: SegmentKind<Segment, 'interviews'> = {
  minutes: (_segment, seats) => seats,
  enter: (step) => step.enter({ name: 'interviews', seatId: nextSeat(step.show, -1) }),
  goOn(show) {
    const seatId = nextSeat(show, guest(show))
    return seatId > guest(show) ? (step) => step.enter({ name: 'interviews', seatId }) : null
  },
  commands: {},
  seatLeft(step, leaver) {
    const { seats } = step.show
    const next = seats.find(({ id }) => id > leaver) ?? seats.at(-1)
    if (guest(step.show) === leaver) step.enter({ name: 'interviews', seatId: next?.id ?? leaver })
  },
  scene(show) {
    const { photo, fact } = findSeat(show, guest(show)) ?? {}
    return { kind: 'interviews', seatId: guest(show), ...(photo && { photo: urlOf(photo) }), ...(fact && { fact }) }
  },
  podiumStatus: (show, seatId) => (guest(show) === seatId ? 'turn' : 'waiting'),
  phases: {
    interviews: {
      waiting: 'Finish the interviews first.',
      isFinished: () => true,
      prompt: interview,
    },
  },
}

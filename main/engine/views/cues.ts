import type { Cue } from '@shared/board-view'
import { tokenTitle, type Translator } from '@shared/messages'
import type { ShowEvent } from '../core/events'
import { pictureOf } from '../core/prizes'
import { seatOf } from '../core/seats'
import type { Show } from '../core/state'
import { FIRST_ANNOUNCED } from '../segments/finale/countdown'
import { asideOf } from './narration'
import { prizeCues, prizeTitles } from './prize-news'

const PLAIN_CUES: Partial<Record<ShowEvent['type'], Cue>> = {
  'puzzle-shown': { kind: 'new-puzzle' },
  'wheel-spun': { kind: 'spin' },
  'wheel-landed': { kind: 'landed' },
  'boarded-express': { kind: 'express' },
  'final-spin-called': { kind: 'final-spin' },
  'time-up': { kind: 'time-up' },
  'answer-revealed': { kind: 'reveal' },
}

function cueFor(event: ShowEvent, events: ShowEvent[], show: Show, t: Translator): Cue | null {
  switch (event.type) {
    case 'segment-entered':
      return show.phase.name === 'title' ? { kind: 'theme' } : null
    case 'phase-changed': {
      const { phase } = event
      if (phase.name !== 'finale' || phase.heldBack === FIRST_ANNOUNCED) return null
      return { kind: phase.heldBack ? 'place-announced' : 'theme' }
    }
    case 'tiles-turned':
      return event.cause === 'answer' ? null : { kind: 'tiles', indexes: event.indexes, cause: event.cause }
    case 'letter-called':
    case 'bonus-letters-called':
      return event.hits === 0 ? { kind: 'miss' } : null
    case 'went-bankrupt':
      return { kind: 'bankrupt', seatId: event.seatId }
    case 'lost-turn':
      return { kind: 'lose-turn', seatId: event.seatId }
    case 'token-gained':
      return event.cause === 'swap'
        ? null
        : {
            kind: 'token',
            seatId: event.seatId,
            token: event.token.kind,
            name: tokenTitle(event.token, t),
            ...pictureOf(show, event.token),
          }
    case 'mystery-flipped':
      return { kind: 'mystery-flip', seatId: event.seatId, prize: event.prize }
    case 'buzzed':
      return { kind: 'buzz', place: seatOf(show, event.seatId).place }
    case 'answered-wrongly':
      return { kind: 'wrong', seatId: event.seatId }
    case 'solved': {
      const prizes = prizeTitles(events, event.seatId, t)
      return { kind: 'solve', seatId: event.seatId, amount: event.amount, ...(prizes.length > 0 && { prizes }) }
    }
    case 'envelope-opened':
      return { kind: 'envelope', won: event.won }
    default:
      return PLAIN_CUES[event.type] ?? null
  }
}

/** `show` is the state after the events. */
export function cuesFor(events: ShowEvent[], show: Show, t: Translator): Cue[] {
  const withAside = (cue: Cue): Cue => {
    const aside = cue.kind === 'solve' || cue.kind === 'token' ? asideOf(events, show, t) : ''
    return { ...cue, ...(aside && { aside }) }
  }
  const cues = [
    ...events.flatMap((event) => cueFor(event, events, show, t) ?? []).map(withAside),
    ...prizeCues(events, show),
  ]
  const opensAsFinalSpin = cues.some(({ kind }) => kind === 'new-puzzle') && show.phase.name === 'final-wheel'
  return opensAsFinalSpin ? [...cues, { kind: 'final-spin' }] : cues
}

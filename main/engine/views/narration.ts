import { faceName, type Message, type MessageKey, type Translator, type Values } from '@shared/messages'
import { STAGE_ROWS } from '@shared/teams'
import type { Face, SeatId } from '@shared/vocabulary'
import type { ShowEvent } from '../core/events'
import { namesOf, playerOf } from '../core/player'
import { nameOf } from '../core/seats'
import { inPhase, isPuzzleOnBoard, isRoundRunning, playOf, type Show } from '../core/state'
import {
  exclaimed,
  letterLine,
  prizeName,
  remainingNotice,
  sentences,
  tokenName,
  tokenWithValue,
} from '../core/wording'
import { puzzleRulesOf } from '../segments/kinds'
import { offerIn, WEDGES } from '../wedges/wheel'
import { bankruptLoss, prizesKept, prizesMissed, winnings } from './prize-news'

type Event<Type extends ShowEvent['type']> = ShowEvent & { type: Type }

const LINE_LENGTH = 130

/** As many of the sentences as fit. */
const asLine = ([first = '', ...rest]: string[]): string =>
  rest.reduce((line, sentence) => (line.length + sentence.length < LINE_LENGTH ? `${line} ${sentence}` : line), first)

const isFinalSpin = ({ play }: Show): boolean => play?.kind === 'round' && play.finalSpin !== null

/** The member who played this step, even if the step then rotated the team. */
function actorIn(events: ShowEvent[], seatId: SeatId) {
  const changes = events.filter((event) => event.type === 'lineup-changed')
  return changes.find((change) => change.cause === 'rotation' && change.seatId === seatId)?.memberId
}

function landing(face: Face, show: Show, t: Translator): string | null {
  if (!isFinalSpin(show)) return WEDGES[face.kind].line(face, t, show.setup.rules)
  if (face.text) return exclaimed(face.text, t)
  return face.kind === 'cash' ? null : t('line.final.not-cash', { wedge: faceName(face, t) })
}

function paymentKey({ reason, by, purse }: Event<'money-changed'>): MessageKey | null {
  if (reason === 'vowel' || reason === 'runner-up' || reason === 'sweep' || reason === 'penalty')
    return `line.${reason}`
  if (reason === 'hint') return 'line.hint-paid'
  if (reason === 'steal' && by < 0) return 'line.stolen'
  if (reason !== 'correction') return null
  return purse === 'total' ? 'line.corrected.total' : 'line.corrected.round'
}

/** In Everyone plays most seats earn something, which their podiums show. The best is paid first, and is named. */
function bestEarners(event: Event<'money-changed'>, events: ShowEvent[], show: Show, t: Translator): string | null {
  const payments = events.filter((each) => each.type === 'money-changed')
  const names = payments.filter(({ by }) => by === event.by).map(({ seatId }) => nameOf(show, seatId))
  return event === payments[0] ? t('line.everyone.best', { names: t.list(names), amount: t.money(event.by) }) : null
}

function lineupNews({ seatId, memberId, lineup, cause }: Event<'lineup-changed'>, show: Show, t: Translator) {
  if (cause === 'rotation') return null
  const member = namesOf(show, seatId, t, memberId)
  if (cause === 'arrival') return t('line.member-added', member)
  const row = STAGE_ROWS[lineup.stage.indexOf(memberId)] ?? ''
  const hasTurn = isRoundRunning(show) && playOf(show, 'round').turn === seatId
  const key = cause === 'departure' ? 'line.member-removed' : row ? 'line.member-moved' : 'line.member-reordered'
  return sentences(t(key, { ...member, row }), hasTurn && t('line.member-up', { name: playerOf(show, seatId).name }))
}

// prettier-ignore
function sentenceFor(event: ShowEvent, events: ShowEvent[], show: Show, t: Translator): string | null {
  const actor: Values = 'seatId' in event ? namesOf(show, event.seatId, t, actorIn(events, event.seatId)) : {}
  const say = (...[key, values]: Message): string => t(key, { ...actor, ...values })
  switch (event.type) {
    case 'puzzle-shown': return puzzleRulesOf(show).firstLine(show, t)
    case 'hint-shown': return events[0] === event ? t('line.hint', { hint: playOf(show).puzzle.hint ?? '' }) : null
    case 'miss-forgiven': return say('line.second-try')
    case 'buzzed': return say('line.buzzed')
    case 'answered-wrongly': return say('line.wrong')
    case 'locked-out': return say('line.locked-out')
    case 'clock-restarted': return show.phase.name === 'toss-up-running' ? say('line.still-open') : null
    case 'toss-up-lost': return say('line.toss-up-lost')
    case 'tie-broken': return say('line.tie-broken')
    case 'solved': {
      const prize = winnings(events, event.seatId, event.amount, t)
      return say(prize ? 'line.solved-wins' : 'line.solved', { prize })
    }
    case 'answer-revealed': return say('line.revealed')
    case 'time-up': return say('line.time-up')
    case 'wheel-spun': return say(isFinalSpin(show) ? 'line.final.spinning' : 'line.spinning')
    case 'wheel-landed': return landing(event.face, show, t)
    case 'letter-called': {
      const { letter, hits, each, repeated } = event
      return repeated ? say('line.repeated', { letter }) : letterLine(letter, hits, each, t)
    }
    case 'remaining-declared': return say('line.notice', { notice: remainingNotice(event.remaining, t) ?? '' })
    case 'turn-moved': return t('line.turn', namesOf(show, event.seatId, t))
    case 'lost-turn': return say('line.lost-turn')
    case 'went-bankrupt': {
      const prize = bankruptLoss(events, event.seatId, event.lost, t)
      return say(prize ? 'line.bankrupt-loses' : 'line.bankrupt', { prize })
    }
    case 'mystery-flipped':
      return event.prize === null ? say('line.mystery-lost') : say('line.mystery-won', { amount: t.money(event.prize) })
    case 'boarded-express': return say('line.express-boarded')
    case 'wild-played':
      return event.value === null ? say('line.wild-in-bonus') : say('line.wild-played', { amount: t.money(event.value) })
    case 'final-spin-called': return say('line.final.called')
    case 'final-value-set': return say('line.final.value', { amount: t.money(event.value) })
    case 'bonus-letters-called': return say('line.bonus.letters', { letters: t.list(event.letters), count: event.hits })
    case 'clock-started': return event.name === 'bonus' ? say('line.bonus.clock', { count: event.lengthMs / 1000 }) : null
    case 'envelope-opened': return say(event.won ? 'line.bonus.won' : 'line.bonus.lost', { prize: prizeName(event.prize, t) })
    case 'prize-awarded': {
      const { name, value } = event.prize
      const kind = name === null ? 'cash' : value > 0 ? 'both' : 'prize'
      return say(`line.award.${kind}`, { prize: name ?? '', amount: t.money(value) })
    }
    case 'money-changed': {
      if (event.reason === 'everyone') return bestEarners(event, events, show, t)
      const key = paymentKey(event)
      return key && say(key, { amount: t.money(Math.abs(event.by)), way: event.by > 0 ? 'up' : 'down' })
    }
    case 'token-gained':
      return say(`line.token.${event.cause}`, { prize: (event.token.kept ? tokenWithValue : tokenName)(event.token, t) })
    case 'token-lost': return event.cause === 'host' ? say('line.token.taken', { prize: tokenName(event.token, t) }) : null
    case 'seat-added': return say('line.seat-added', { name: event.name })
    case 'seat-removed': return say('line.seat-removed')
    case 'lineup-changed': return lineupNews(event, show, t)
    default: return null
  }
}

/** What became of this round's tokens, for everyone but the solver, whose own sentence tells of them. */
function othersPrizes(events: ShowEvent[], show: Show, t: Translator): string[] {
  const solver = events.find((event) => event.type === 'solved')?.seatId
  return show.seats.flatMap(({ id }) => {
    if (id === solver) return []
    const say = (key: MessageKey, prize: string) => (prize ? [t(key, { ...namesOf(show, id, t), prize })] : [])
    return [
      ...say('line.token.kept', prizesKept(events, id, t)),
      ...say('line.token.missed', prizesMissed(events, id, t)),
    ]
  })
}

/** What these events were, in words that the room may read. `show` is the state after them. */
export function narrate(events: ShowEvent[], show: Show, t: Translator): string[] {
  const told = events.flatMap((event) => sentenceFor(event, events, show, t) ?? [])
  return events.some((event) => 'token' in event) ? [...told, ...othersPrizes(events, show, t)] : told
}

/** What else there is to say of a step whose solve or token has a picture of its own. */
export function asideOf(events: ShowEvent[], show: Show, t: Translator): string {
  const isPictured = (event: ShowEvent) =>
    event.type === 'solved' ||
    event.type === 'token-gained' ||
    (event.type === 'money-changed' && event.reason === 'sweep')
  const told = events.flatMap((event) => (isPictured(event) ? null : sentenceFor(event, events, show, t)) ?? [])
  return asLine(events.some(({ type }) => type === 'solved') ? [...told, ...othersPrizes(events, show, t)] : told)
}

/** The board's line after these events, or null to leave it as it is. */
export function lineAfter(events: ShowEvent[], show: Show, t: Translator): string | null {
  if (!isPuzzleOnBoard(show) && events[0]?.type !== 'prize-awarded') return ''
  const told = narrate(events, show, t)
  if (told.length === 0) return inPhase(show, 'bonus-sealed') ? '' : null
  return asLine(told)
}

/** Adds what is being waited for. That comes from the phase, so it leaves the board once it is settled. */
export function boardLine(show: Show, news: string, t: Translator): string {
  const { phase, setup } = show
  if (phase.name === 'judging' && !puzzleRulesOf(show).isRace) return t('line.solving', namesOf(show, phase.seatId, t))
  return sentences(news, offerIn(phase)?.question(t, setup.rules))
}

/** Whether the board's line ends in an offer's question. */
export const isAsking = ({ phase }: Show): boolean => Boolean(offerIn(phase))

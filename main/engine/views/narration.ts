import { tally } from '@shared/tally'
import { NAMES, type Face } from '@shared/vocabulary'
import type { ShowEvent } from '../core/events'
import { playerOf } from '../core/player'
import { nameOf } from '../core/seats'
import { isPuzzleOnBoard, type Show } from '../core/state'
import {
  exclaimed,
  inSentence,
  listOf,
  REMAINING_NOTICES,
  tokenName,
  tokenWithValue,
  type Money,
} from '../core/wording'
import { puzzleRulesOf } from '../segments/kinds'
import { offerIn, WEDGES } from '../wedges/wheel'
import { bankruptLoss, prizesKept, prizesMissed, winnings } from './prize-news'
import { actorIn, teamSentence } from './team-narration'

type Event<Type extends ShowEvent['type']> = ShowEvent & { type: Type }

function landing(face: Face, show: Show, money: Money): string | null {
  const wedge = WEDGES[face.kind]
  if (show.play?.kind !== 'round' || !show.play.finalSpin) return wedge.line(face, money, show.setup.rules)
  if (face.text) return exclaimed(face.text)
  return face.kind === 'cash' ? null : `${NAMES[face.kind]} is not cash, so the wheel spins again.`
}

function letterResult({ letter, hits, each, repeated }: Event<'letter-called'>, money: Money): string {
  if (repeated) return `${letter} has been called already.`
  if (hits === 0) return `No ${letter}.`
  const found = `${hits} ${letter}${hits === 1 ? '' : "'s"}`
  return each === 0 ? `${found}.` : `${found} × ${money(each)} = ${money(hits * each)}.`
}

function payment({ reason, by, purse }: Event<'money-changed'>, name: string, money: Money): string | null {
  if (reason === 'vowel') return `${name} buys a vowel for ${money(-by)}.`
  if (reason === 'runner-up') return `${name} gets ${money(by)}.`
  if (reason === 'steal' && by < 0) return `That steals ${money(-by)} from ${name}!`
  if (reason === 'sweep') return `A clean sweep adds ${money(by)}!`
  if (reason !== 'correction') return null
  return `${name}'s ${purse === 'total' ? 'total' : 'round money'} goes ${by > 0 ? 'up' : 'down'} by ${money(Math.abs(by))}.`
}

function sentenceFor(event: ShowEvent, events: ShowEvent[], name: string, show: Show, money: Money): string | null {
  const { play } = show
  switch (event.type) {
    case 'puzzle-shown':
      return puzzleRulesOf(show).firstLine(show)
    case 'buzzed':
      return `${name} buzzes in!`
    case 'answered-wrongly':
      return 'That is not it.'
    case 'locked-out':
      return `${name} is locked out.`
    case 'clock-restarted':
      return show.phase.name === 'toss-up-running' ? 'The puzzle is still open.' : null
    case 'toss-up-lost':
      return 'Nobody wins this one.'
    case 'tie-broken':
      return `${name} goes to the bonus round.`
    case 'solved':
      return `${name} solves it${winnings(events, event, money)}!`
    case 'answer-revealed':
      return 'Here is the answer.'
    case 'time-up':
      return 'Time is up.'
    case 'wheel-spun':
      return play?.kind === 'round' && play.finalSpin ? 'One last spin sets the value.' : 'The wheel is spinning.'
    case 'wheel-landed':
      return landing(event.face, show, money)
    case 'letter-called':
      return letterResult(event, money)
    case 'remaining-declared':
      return `${REMAINING_NOTICES[event.remaining]}.`
    case 'turn-moved':
      return `${name}'s turn.`
    case 'lost-turn':
      return `${name} loses a turn.`
    case 'went-bankrupt': {
      const loss = bankruptLoss(events, event.seatId, event.lost, money)
      return loss ? `Bankrupt! ${name} loses ${loss}.` : 'Bankrupt!'
    }
    case 'mystery-flipped':
      return event.prize === null ? 'The gamble fails.' : `The Mystery hides ${money(event.prize)} for ${name}!`
    case 'boarded-express':
      return `${name} boards the Express: no more spins, but any miss is a Bankrupt.`
    case 'wild-played':
      return event.value === null
        ? 'The Wild adds a fourth consonant.'
        : `${name} plays the Wild: one more consonant at ${money(event.value)}.`
    case 'final-spin-called':
      return 'Time for the Final Spin.'
    case 'final-value-set':
      return `Consonants pay ${money(event.value)} and vowels are free. One letter each.`
    case 'bonus-letters-called':
      return `${listOf(event.letters)} turn ${event.hits === 0 ? 'no tiles' : tally(event.hits, 'tile')}.`
    case 'clock-started':
      return event.name === 'bonus' ? `${event.lengthMs / 1000} seconds, and as many guesses as it takes.` : null
    case 'envelope-opened': {
      const prize = event.prize.name === null ? money(event.prize.value) : inSentence(event.prize.name)
      return event.won ? `${name} wins ${prize}!` : `The envelope held ${prize}.`
    }
    case 'prize-awarded': {
      const { name: prize, value } = event.prize
      if (prize === null) return `${name} wins ${money(value)} at Word Drop!`
      return `${name} wins a prize at Word Drop: ${prize}${value > 0 ? `, worth ${money(value)}` : ''}!`
    }
    case 'money-changed':
      return payment(event, name, money)
    case 'token-gained': {
      const token = (event.token.kept ? tokenWithValue : tokenName)(event.token, money)
      if (event.cause === 'halves') return `Two halves win ${name} ${token}!`
      return `${name} ${{ wedge: 'picks up', host: 'is given', swap: 'gets back' }[event.cause]} ${token}.`
    }
    case 'token-lost':
      return event.cause === 'host' ? `${name} gives up ${tokenName(event.token, money)}.` : null
    case 'seat-added':
      return `${event.name} joins the show.`
    case 'seat-removed':
      return `${name} leaves the show.`
    default:
      return null
  }
}

/** What became of this round's tokens, for everyone but the solver, whose own sentence tells of them. */
function othersPrizes(events: ShowEvent[], show: Show, money: Money): string[] {
  const solver = events.find((event) => event.type === 'solved')?.seatId
  return show.seats.flatMap(({ id }) => {
    if (id === solver) return []
    const [kept, missed] = [prizesKept(events, id, money), prizesMissed(events, id, money)]
    const name = nameOf(show, id)
    const news = show.teams
      ? [kept && `That wins ${name} ${kept}.`, missed && `That costs ${name} ${missed}.`]
      : [kept && `${name} keeps ${kept}.`, missed && `${name} loses ${missed}.`]
    return news.filter(Boolean)
  })
}

/** What these events were, in words that the room may read. `show` is the state after them. */
export function narrate(events: ShowEvent[], show: Show, money: Money): string[] {
  const sentences = events.flatMap((event) => {
    const actor = 'seatId' in event ? actorIn(events, show, event.seatId) : null
    const forTeams = show.teams && actor ? teamSentence(event, events, actor, show, money) : undefined
    return (forTeams === undefined ? sentenceFor(event, events, actor?.subject ?? '', show, money) : forTeams) ?? []
  })
  return events.some((event) => 'token' in event) ? [...sentences, ...othersPrizes(events, show, money)] : sentences
}

const LINE_LENGTH = 130

/** The board's line after these events, or null to leave it as it is. */
export function lineAfter(events: ShowEvent[], show: Show, money: Money): string | null {
  if (!isPuzzleOnBoard(show) && events[0]?.type !== 'prize-awarded') return ''
  const sentences = narrate(events, show, money)
  if (sentences.length === 0) return null
  return sentences.reduce((line, sentence) =>
    line.length + sentence.length < LINE_LENGTH ? `${line} ${sentence}` : line,
  )
}

/** Adds what is being waited for. That comes from the phase, so it leaves the board once it is settled. */
export function boardLine(show: Show, news: string, money: Money): string {
  const { phase, setup } = show
  if (phase.name === 'judging' && !puzzleRulesOf(show).isRace)
    return `${playerOf(show, phase.seatId).subject} is going to solve.`
  const offer = offerIn(phase)
  return offer ? `${news} ${offer.question(money, setup.rules)}` : news
}

import { hintAndNoteOf } from '@shared/puzzles'
import { hasPuzzle } from '@shared/show-parts'
import { freeze, produce } from 'immer'
import type { Puzzle } from '../puzzle/puzzle'
import { recordTeamEvent } from '../teams/teams'
import type { ShowEvent } from './events'
import { seatOf } from './seats'
import { inPhase, isRoundRunning, newSeat, playOf, segmentOf, type Show } from './state'

/** Bookkeeping only: no rule, clock or chance, so an old journal replays the same for ever. */
export function apply(show: Show, events: readonly ShowEvent[]): Show {
  return produce(show, (draft) => {
    for (const event of events) record(draft, event)
  })
}

/** The same for a long run of events, where one plain copy costs far less than watching each change. */
export function applyMany({ setup, ...changing }: Show, events: readonly ShowEvent[]): Show {
  const show = { setup, ...structuredClone(changing) }
  for (const event of events) record(show, event)
  return freeze(show, true)
}

function without<Item>(items: Item[], unwanted: Item): Item[] {
  return items.filter((item) => item !== unwanted)
}

function load(show: Show, puzzle: Puzzle | undefined) {
  if (!puzzle) throw new Error('An event names a puzzle that is not there.')
  show.drawn = [...without(show.drawn, puzzle.answer), puzzle.answer]
  show.puzzlesLoaded++
  if (show.replay) show.replay.answers = without(show.replay.answers, puzzle.answer)
  return { puzzle: { ...puzzle, turned: [], called: [] }, forfeits: [] }
}

const playedNow = (show: Show) => show.played.find(({ puzzle }) => puzzle.answer === show.play?.puzzle.answer)

function markSolved(show: Show): void {
  const played = playedNow(show)
  if (played) played.isSolved = true
}

function record(show: Show, event: ShowEvent): void {
  switch (event.type) {
    case 'segment-entered': {
      if (inPhase(show, 'break'))
        show.totalsAtBreak = Object.fromEntries(show.seats.map(({ id, total }) => [id, total]))
      show.segment = event.segment
      show.play = null
      const { id, kind } = segmentOf(show)
      if (!hasPuzzle(segmentOf(show))) show.replay = null
      if (kind !== 'finale') show.tieBreakWinner = null
      Reflect.deleteProperty(show.tossUpWinners, id)
      break
    }
    case 'phase-changed':
      show.phase = event.phase
      break

    case 'toss-up-loaded': {
      const { value, order, tied } = event
      show.tieBreakWinner = null
      show.play = { kind: 'toss-up', ...load(show, event.puzzle), value, order, tied, lockedOut: [], ranMs: 0 }
      break
    }
    case 'round-loaded':
      show.starters[segmentOf(show).id] = event.starter
      show.play = {
        kind: 'round',
        ...load(show, event.puzzle),
        wheel: event.wheel,
        turn: event.starter,
        remaining: 'both',
        mysteryPrizeAt: event.mysteryPrizeAt,
        mysteryFlipped: false,
        spotsTaken: [],
        finalSpin: event.finalSpin ? { value: null } : null,
      }
      break
    case 'bonus-loaded': {
      const { choices, envelope, seatId: turn } = event
      show.play = { kind: 'bonus', ...load(show, choices[0]), choices, envelope, turn, consonants: 0, picks: [] }
      break
    }
    case 'everyone-loaded':
      show.play = { kind: 'everyone', ...load(show, event.puzzle), value: event.value, order: event.order }
      break
    case 'category-chosen': {
      const bonus = playOf(show, 'bonus')
      bonus.puzzle = load(show, bonus.choices[event.index]).puzzle
      break
    }
    case 'puzzle-shown': {
      const { category, answer, rows, hint, note } = playOf(show).puzzle
      show.seen = [...without(show.seen, answer), answer]
      const puzzle = { category, answer, rows, ...hintAndNoteOf({ hint, note }) }
      if (!playedNow(show)) show.played.push({ segment: show.segment, puzzle, isSolved: false })
      break
    }
    case 'hint-shown':
      playOf(show).isHintShown = true
      break
    case 'value-lowered':
      playOf(show, 'toss-up', 'everyone').value = event.value
      break
    case 'solved':
      markSolved(show)
      break
    case 'replay-started':
      show.replay = { answers: event.answers, backTo: show.segment }
      break
    case 'tiles-turned':
      playOf(show).puzzle.turned.push(...event.indexes)
      break
    case 'letter-called':
      if (!event.repeated) playOf(show).puzzle.called.push(event.letter)
      break
    case 'bonus-letters-called':
      playOf(show).puzzle.called.push(...event.letters)
      break
    case 'guests-scored':
      show.guestScores[event.puzzle] = event.scores
      if (event.scores.length > 0) markSolved(show)
      break
    case 'remaining-declared':
      playOf(show, 'round').remaining = event.remaining
      break

    case 'clock-started':
      show.clock = { name: event.name, lengthMs: event.lengthMs, leftMs: event.lengthMs, stopped: false }
      break
    case 'clock-ticked':
      if (!show.clock) break
      if (show.play?.kind === 'toss-up' && show.clock.name !== 'answer')
        show.play.ranMs += show.clock.leftMs - event.leftMs
      show.clock.leftMs = event.leftMs
      break
    case 'clock-stopped':
    case 'clock-restarted':
      if (show.clock) show.clock.stopped = event.type === 'clock-stopped'
      break
    case 'clock-cleared':
      show.clock = null
      break

    case 'locked-out':
      playOf(show, 'toss-up').lockedOut.push(event.seatId)
      break
    case 'toss-up-won':
      show.tossUpWinners[segmentOf(show).id] = event.seatId
      break
    case 'tie-broken':
      show.tieBreakWinner = event.seatId
      break

    case 'wheel-spun':
    case 'wheel-set':
      show.wheelStop = event.stop
      break
    case 'turn-moved':
      playOf(show, 'round', 'bonus').turn = event.seatId
      if (show.play?.kind === 'round') show.play.isMissForgiven = false
      break
    case 'miss-forgiven':
      playOf(show, 'round').isMissForgiven = true
      break
    case 'starter-changed':
      show.starters[segmentOf(show).id] = event.seatId
      break
    case 'mystery-flipped':
      playOf(show, 'round').mysteryFlipped = true
      break
    case 'final-spin-called':
      playOf(show, 'round').finalSpin = { value: null }
      break
    case 'final-value-set':
      playOf(show, 'round').finalSpin = { value: event.value }
      break
    case 'picks-opened':
      playOf(show, 'bonus').consonants = event.consonants
      break
    case 'letter-picked':
      playOf(show, 'bonus').picks.push(event.letter)
      break

    case 'money-changed':
      seatOf(show, event.seatId)[event.purse] += event.by
      break
    case 'token-gained':
      show.tokensMade = Math.max(show.tokensMade, event.token.id + 1)
      show.carWon ||= event.token.kind === 'car'
      seatOf(show, event.seatId).tokens.push(event.token)
      break
    case 'token-kept': {
      const seat = seatOf(show, event.seatId)
      seat.tokens = seat.tokens.map((token) => (token.id === event.token.id ? { ...token, kept: true } : token))
      break
    }
    case 'token-lost': {
      const { seatId, token, cause } = event
      const seat = seatOf(show, seatId)
      if (token.kept && cause === 'play') show.play?.forfeits.push({ seatId, token })
      seat.tokens = seat.tokens.filter(({ id }) => id !== token.id)
      if (token.kind === 'car') show.carWon = show.seats.some(({ tokens }) => tokens.some(({ kind }) => kind === 'car'))
      break
    }
    case 'spot-taken':
      if (isRoundRunning(show)) playOf(show, 'round').spotsTaken.push(event.spot)
      show.takenSpots.push(event.spot)
      break
    case 'spot-returned':
      show.takenSpots = without(show.takenSpots, event.spot)
      break

    case 'seat-added': {
      const { seatId: id, name, place } = event
      show.names[id] = name
      show.seats.push(newSeat(id, name, place))
      show.teams?.lineups.push({ stage: [], bench: [] })
      break
    }
    case 'seat-renamed':
      show.names[event.seatId] = event.name
      seatOf(show, event.seatId).name = event.name
      break
    case 'seat-options-set':
      Object.assign(seatOf(show, event.seatId), event.options)
      break
    case 'seat-removed':
      show.seats = show.seats.filter(({ id }) => id !== event.seatId)
      break
    case 'lineup-changed':
    case 'member-named':
    case 'member-answered':
      recordTeamEvent(show.teams, event)
      break

    // These are for the log and the cues; the events beside them carry the change.
    case 'answer-revealed':
    case 'time-up':
    case 'buzzed':
    case 'answered-wrongly':
    case 'toss-up-lost':
    case 'wheel-landed':
    case 'lost-turn':
    case 'boarded-express':
    case 'went-bankrupt':
    case 'wild-played':
    case 'envelope-opened':
    case 'prize-awarded':
      break
    default:
      throw new Error(`Unknown event ${JSON.stringify(event satisfies never)}.`)
  }
}

import type { PuzzleScene, Scene, Tile, WheelView } from '@shared/board-view'
import { playerOf } from '../core/player'
import { standingsOf } from '../core/seats'
import { inPhase, isPuzzleOnBoard, isUnsolved, segmentOf, type Play, type Show } from '../core/state'
import { headingOf, listOf, REMAINING_NOTICES, type Money } from '../core/wording'
import { isVowel } from '../puzzle/alphabet'
import { cellsOf, isHidden, type PuzzleInPlay } from '../puzzle/puzzle'
import { picksOwed } from '../show/bonus'
import { wedgeInPlay } from '../show/round'
import { facesOf } from '../wedges/wheel'

// Every scene is built field by field, so a secret that is added to the state stays out of it.

function tilesOf(puzzle: PuzzleInPlay): Tile[] {
  return cellsOf(puzzle).map((cell) =>
    isHidden(puzzle, cell)
      ? { index: cell.index, shown: false }
      : { index: cell.index, shown: true, character: cell.character },
  )
}

function wheelOf<Wedge>({ wheelStop, phase }: Show, wedges: Wedge[]): WheelView<Wedge> {
  return { wedges, stop: wheelStop, spinningFrom: phase.name === 'spinning' ? phase.from : null }
}

function modeOf({ phase }: Show, play: Play): PuzzleScene['mode'] {
  if (play.kind !== 'round') return play.kind
  if (play.finalSpin) return 'final-spin'
  return (phase.name === 'judging' ? phase.back : phase).name === 'express' ? 'express' : 'round'
}

function bonusLettersOf(show: Show, play: Play): PuzzleScene['bonusLetters'] {
  if (play.kind !== 'bonus') return null
  const { alphabet } = show.setup
  const given = [...alphabet.given]
  if (play.consonants === 0) return { given, picks: [] }
  const owed = picksOwed(show)
  const slots = (vowel: boolean, empty: number) => [
    ...play.picks.filter((letter) => isVowel(letter, alphabet) === vowel),
    ...Array.from({ length: empty }, () => null),
  ]
  return { given, picks: [...slots(false, owed.consonants), ...slots(true, owed.vowels)] }
}

function outcomeOf({ phase }: Show): PuzzleScene['outcome'] {
  if (phase.name === 'settled') return phase.winner === null ? 'unsolved' : 'solved'
  if (phase.name === 'bonus-answered') return phase.solved ? 'solved' : 'unsolved'
  return null
}

function puzzleScene(show: Show, play: Play, heading: string): PuzzleScene {
  const { puzzle } = play
  const alphabet = play.kind === 'toss-up' ? [] : [...show.setup.alphabet.letters]
  return {
    kind: 'puzzle',
    mode: modeOf(show, play),
    heading,
    category: puzzle.category,
    tiles: tilesOf(puzzle),
    letters: alphabet.map((letter) => ({ letter, called: puzzle.called.includes(letter) })),
    wedge: wedgeInPlay(show),
    notice: play.kind === 'round' && isUnsolved(show) ? REMAINING_NOTICES[play.remaining] : null,
    bonusLetters: bonusLettersOf(show, play),
    wheel: play.kind === 'round' ? wheelOf(show, facesOf(show)) : null,
    outcome: outcomeOf(show),
  }
}

function sceneBeforePuzzle(show: Show, play: Play, money: Money): Scene {
  const heading = play.kind === 'toss-up' && play.tied ? 'Tie-break' : segmentOf(show).name
  if (play.kind === 'toss-up') {
    const tied = show.seats.filter(({ id }) => play.tied?.includes(id)).map(({ name }) => name)
    const players = tied.length > 3 ? `${tied.length} contestants` : listOf(tied)
    return { kind: 'card', heading, detail: play.tied ? `${players} are level` : money(play.value) }
  }
  if (play.kind === 'round') {
    const { name, forTeam } = playerOf(show, play.turn)
    return { kind: 'card', heading, detail: play.finalSpin ? 'Final Spin' : `${name} starts${forTeam}` }
  }
  if (inPhase(show, 'bonus-category'))
    return { kind: 'categories', heading, choices: play.choices.map(({ category }) => category) }
  return {
    kind: 'bonus-wheel',
    heading,
    wheel: wheelOf(
      show,
      show.setup.envelopes.map(() => ({ kind: 'envelope' })),
    ),
  }
}

export function sceneOf(show: Show, money: Money): Scene {
  const { phase, play } = show
  if (phase.name === 'interviews') return { kind: 'interviews', seatId: phase.seatId }
  if (phase.name === 'break') return { kind: 'standings', standings: standingsOf(show) }
  if (phase.name === 'finale') return { kind: 'finale', standings: standingsOf(show) }
  if (!play) return { kind: 'title' }
  if (phase.name === 'bonus-opened' && play.kind === 'bonus') {
    const { name, value } = phase.prize
    return { kind: 'envelope', seatId: play.turn, prize: { name, value }, won: phase.solved }
  }
  return isPuzzleOnBoard(show) ? puzzleScene(show, play, headingOf(show, money)) : sceneBeforePuzzle(show, play, money)
}

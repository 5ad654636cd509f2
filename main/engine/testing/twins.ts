import { pick, shuffled } from '../core/chance'
import { positionsOf, wedgesOf } from '../core/spots'
import { cellsOf, isHidden } from '../puzzle/puzzle'
import { PUZZLES } from './built-in'

export const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
const PRIVATE_PHASES = ['loaded', 'bonus-category', 'bonus-wheel']

const isPrivate = ({ phase, play }) =>
  PRIVATE_PHASES.includes(phase.name) || (phase.name === 'spinning' && play.kind === 'bonus')

/** The same tiles, with any uncalled letter behind each hidden one; vowels and consonants trade places freely. */
function withOtherLetters(puzzle, isSpared, chance) {
  const rows = puzzle.rows.map((row) => [...row])
  const uncalled = LETTERS.filter((letter) => !puzzle.called.includes(letter))
  for (const cell of cellsOf(puzzle).filter((each) => isHidden(puzzle, each) && !isSpared(each))) {
    const others = uncalled.filter((letter) => letter !== cell.character && !isSpared({ character: letter }))
    if (others.length > 0) rows[Math.floor(cell.index / 14)][cell.index % 14] = pick(others, chance)
  }
  const lines = rows.map((row) => row.join(''))
  return { ...puzzle, rows: lines, answer: lines.join(' ').trim().replace(/ +/g, ' ') }
}

/** The same show with every secret different. `events` are about to happen, and what they will declare is left the same. */
export function twinOf(show, events, chance) {
  const happens = (type) => events.some((event) => event.type === type)
  const twin = { ...show, setup: { ...show.setup, seed: show.setup.seed + 1 } }
  if (!show.play) return twin

  const turned = events.flatMap(({ type, indexes }) => (type === 'tiles-turned' ? indexes : []))
  const called = events.flatMap(({ type, letter, letters }) => (type.endsWith('-called') && (letter ?? letters)) || [])
  const isSpared = ({ index, character }) => turned.includes(index) || called.includes(character)
  const play = { ...show.play, puzzle: withOtherLetters(show.play.puzzle, isSpared, chance) }
  const anotherPuzzle = (category) => ({ ...pick(PUZZLES, chance), category, answer: `NOT ${chance.below(1e6)}` })

  if (isPrivate(show) && !happens('puzzle-shown')) play.puzzle = { ...play.puzzle, ...anotherPuzzle('Another') }
  if (play.order)
    play.order = [
      ...turned,
      ...shuffled(
        play.order.filter((index) => !turned.includes(index)),
        chance,
      ),
    ]
  if (play.kind === 'round' && play.mysteryPrizeAt !== null && !happens('mystery-flipped')) {
    play.mysteryPrizeAt = positionsOf(wedgesOf(show), 'mystery').find((at) => at !== play.mysteryPrizeAt)
  }
  if (play.kind === 'bonus') play.choices = play.choices.map(({ category }) => anotherPuzzle(category))
  if (play.kind === 'bonus' && !happens('envelope-opened')) {
    play.envelope = pick(
      show.setup.envelopes.filter(({ value }) => value !== play.envelope.value),
      chance,
    )
  }
  return { ...twin, play, drawn: [...show.drawn.slice(0, -1), play.puzzle.answer] }
}

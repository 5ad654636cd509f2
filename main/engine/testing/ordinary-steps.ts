import { apply } from '../core/apply'
import { chanceFor, pick } from '../core/chance'
import { isClockRunning } from '../core/state'
import { hiddenCells } from '../puzzle/puzzle'
import { decide, whyNot } from '../show/decide'
import { promptOf } from '../views/prompts'
import { english, PUZZLES } from './built-in'

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => ({ type: 'call-letter', letter }))

/** What a host does who only follows the prompt, in a room where every answer is right. */
function nextStep(show, chance) {
  const offered = promptOf(show, english).actions.map(({ command }) => command)
  const buzzers = show.seats.map(({ id }) => ({ type: 'buzzer', seatId: id }))
  const preferred = offered.find(({ type, verdict }) => type === 'solve' || verdict === 'right') ?? offered[0]
  if (preferred) return preferred
  const allowed = (show.play.kind === 'toss-up' ? buzzers : LETTERS).filter((input) => !whyNot(show, input))
  if (allowed.length === 0 && isClockRunning(show)) return { type: 'tick', elapsedMs: show.clock.leftMs }
  const hits = allowed.filter(({ letter }) =>
    hiddenCells(show.play.puzzle).some(({ character }) => character === letter),
  )
  return pick(hits.length > 0 ? hits : allowed, chance)
}

/** Throws if the prompt alone does not get there. */
export function stepsUntil(show, isDone, limit) {
  const sources = { chance: chanceFor('onwards'), puzzles: PUZZLES }
  for (let count = 0; !isDone(show); count++) {
    if (count === limit) throw new Error(`Stuck in "${show.phase.name}".`)
    const input = nextStep(show, sources.chance)
    if (['skip', 'jump', 'end-show'].includes(input.type)) throw new Error(`The prompt offers "${input.type}".`)
    show = apply(show, decide(show, input, sources))
  }
  return show
}

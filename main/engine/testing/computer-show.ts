import { ENGLISH_WORDS } from '../../show/computer-words'
import { apply } from '../core/apply'
import { chanceFor, shuffled } from '../core/chance'
import { emptyShow, isChampionOut, isClockRunning } from '../core/state'
import { computerMove } from '../computer/move'
import { situationsIn } from '../computer/situation'
import { decide } from '../show/decide'
import { promptOf } from '../views/prompts'
import { english, PUZZLES, setupOf } from './built-in'

/** What the host does, who only presses Space and lets the clocks run. */
function hostsInput(show) {
  if (isClockRunning(show))
    return { type: 'tick', elapsedMs: Math.min(1000, show.clock.leftMs) + (show.clock.name === 'spin' ? 9000 : 0) }
  const { actions, heading } = promptOf(show, english)
  const action =
    actions.find(({ key }) => key === 'Space') ?? actions.find(({ command }) => command.type === 'reveal-puzzle')
  if (!action) throw new Error(`Nobody has a move at "${heading}", in the phase ${show.phase.name}.`)
  return action.command
}

/** A whole show of computers. `watch` sees each of their moves, with the show before it. */
export function computerShow(preset, length, levels, seed, { words = ENGLISH_WORDS, watch = undefined } = {}) {
  const seatOptions = levels.map((computer) => ({ helps: [], computer }))
  let show = emptyShow({
    ...setupOf(
      preset,
      levels.map((level, seat) => `${level} ${seat}`),
      seed,
      length,
    ),
    seatOptions,
  })
  const chance = chanceFor('computer show', seed)
  const tried = new Set()
  for (let steps = 0; !isChampionOut(show); steps++) {
    if (steps > 5000) throw new Error(`Show ${seed} does not end.`)
    const moves = shuffled(situationsIn(show, english), chance).map((each) =>
      computerMove({ ...each, words, tried }, chance),
    )
    const move = moves.find(Boolean)
    if (move) watch?.(show, move)
    const events = decide(show, move ?? hostsInput(show), { chance, puzzles: PUZZLES })
    if ('refused' in events) throw new Error(`${JSON.stringify(move)} was refused in show ${seed}: ${events.refused}.`)
    if (events.some(({ type }) => type === 'answered-wrongly')) tried.add(move.solution)
    show = apply(show, events)
  }
  return show
}

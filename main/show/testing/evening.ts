import { inEnglish } from '@shared/messages'
import { expect, vi } from 'vitest'
import { library } from '../../app/testing/test-app'
import { chanceFor, pick } from '../../engine/core/chance'
import { randomInput } from '../../engine/testing/random-show'
import { JOURNAL_FORMAT } from '../journal-format'
import { LiveShow } from '../live-show'

/** Enough for the bonus clock. A break's would only add hundreds of like ticks. */
const LONGEST_WAIT_MS = 30_000

const deps = {
  options: () => ({ turnSeconds: 10, buzzerSpins: false }),
  isCovered: () => false,
  isBoardLost: () => false,
  olderLook: () => ({ title: 'Wheelhouse', currency: { before: '$', after: '' } }),
  translator: () => inEnglish,
  played: { answers: new Set(), note() {} },
  run: (input) => input(),
  changed() {},
}

export const headerOf = (setup) => ({
  format: JOURNAL_FORMAT,
  startedAt: '2026-01-01T20:00:00.000Z',
  pack: null,
  setup,
})

export const liveShowOf = (stored) => new LiveShow(stored, library.builtIn, deps)

/** Plays towards the finale on fake time, with overrides, undo, redo and pauses. It yields after each move. */
export function* evening(live, maxMoves) {
  const chance = chanceFor('evening', live.show.setup.seed)
  for (let moves = 0; moves < maxMoves && live.show.phase.name !== 'finale'; moves++) {
    const { show, history } = live
    if (chance.below(8) === 0) live.undoOrRedo(pick(['undo', 'undo', 'redo'], chance), history.step)
    else if (show.phase.name === 'spinning' && chance.below(4) === 0)
      live.command({ type: 'call-letter', letter: pick([...show.setup.alphabet.letters], chance) }, history.step)
    else play(live, randomInput(show, chance))
    yield chance
  }
}

function play(live, input) {
  if (input.type === 'buzzer') live.press(live.show.seats.find(({ id }) => id === input.seatId).place)
  else if (input.type !== 'tick') {
    const refusal = live.command(input, live.history.step)
    if (refusal) expect.fail(`"${input.type}" was allowed, then refused: ${refusal.message}`)
  } else if (live.paused) live.pause(false)
  else vi.advanceTimersByTime(Math.min(input.elapsedMs, LONGEST_WAIT_MS))
}

import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { chanceFor, pick } from '../engine/show/chance'
import { randomInput, randomSetup } from '../engine/testing/random-show'
import { JOURNAL_FORMAT } from '../storage/journal-format'
import { ShowStore } from '../storage/show-store'
import { LiveShow } from './live-show'
import { library, scratchFolder, useFakeTime } from './testing/studio'

const around = {
  options: () => ({ turnSeconds: 10, buzzerSpins: false }),
  isCovered: () => false,
  isBoardLost: () => false,
  played: { answers: new Set(), note() {} },
  changed() {},
}

/** Plays a random show on the real journal, with undo, redo, pauses and waiting, and calls `check` along the way. */
function evening(seed, check) {
  const store = new ShowStore(scratchFolder())
  const header = { format: JOURNAL_FORMAT, startedAt: '2026-01-01T20:00:00.000Z', pack: null, setup: randomSetup(seed) }
  const live = new LiveShow(store.create(header), library.builtIn, around)
  const reopen = () => new LiveShow(store.open(live.stored.id), library.builtIn, around)
  const chance = chanceFor('evening', seed)

  for (let moves = 0; moves < 400 && live.show.phase.name !== 'finale'; moves++) {
    const input = randomInput(live.show, chance)
    if (chance.below(8) === 0) live.travel(pick(['undo', 'undo', 'redo'], chance), live.history.step)
    else if (input.type === 'buzzer') live.press(live.show.seats.find(({ id }) => id === input.seatId).place)
    else if (input.type !== 'tick') live.command(input, live.history.step)
    else if (live.paused) live.pause(false)
    else vi.advanceTimersByTime(input.elapsedMs)
    if (chance.below(25) === 0) check(live, reopen)
  }
  check(live, reopen)
  live.close()
}

function forEvenings(check) {
  useFakeTime()
  fc.assert(
    fc.property(fc.nat(), (seed) => evening(seed, check)),
    { seed: 2026, numRuns: 15, endOnFailure: true },
  )
}

test('the journal replays to the live state, with the same steps to undo and redo', () => {
  const summary = ({ show, history }) => [
    show,
    history.step,
    ...[history.done, history.undone].map((steps) => steps.map(({ label }) => label)),
  ]
  forEvenings((live, reopen) => expect(summary(reopen())).toEqual(summary(live)))
})

test('undoing to the start passes every earlier state, and redoing it all changes nothing', () => {
  forEvenings((live) => {
    const states = live.history.done.map(({ show }) => structuredClone(show.seats))
    const before = structuredClone(live.show)
    const count = Math.min(states.length, live.show.phase.name === 'finale' ? Infinity : 5)
    for (let back = 1; back <= count; back++) {
      expect(live.show.seats).toEqual(states.at(-back))
      expect(live.travel('undo', live.history.step)).toBeNull()
    }
    if (count === states.length) expect(live.show).toMatchObject({ phase: { name: 'title' }, drawn: [] })
    for (let forth = 0; forth < count; forth++) expect(live.travel('redo', live.history.step)).toBeNull()
    expect(live.show).toEqual(before)
  })
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { dataFolderAt, useFakeTime } from '../app/testing/test-app'
import { randomSetup } from '../engine/testing/random-show'
import { ShowStore } from './show-store'
import { evening, headerOf, liveShowOf } from './testing/evening'

/** Plays a random show on the real journal, and calls `check` along the way. */
function checkEvening(seed, check) {
  const store = new ShowStore(dataFolderAt())
  const live = liveShowOf(store.create(headerOf(randomSetup(seed))))
  const reopen = () => liveShowOf(store.open(live.stored.id))
  for (const chance of evening(live, 400)) if (chance.below(25) === 0) check(live, reopen)
  check(live, reopen)
  live.close()
}

function forEvenings(check) {
  useFakeTime()
  fc.assert(
    fc.property(fc.nat(), (seed) => checkEvening(seed, check)),
    { seed: 2026, numRuns: 15, endOnFailure: true },
  )
}

test('the journal replays to the live state, with the same steps to undo and redo', () => {
  const summary = ({ show, history, heldNote }) => [
    show,
    heldNote,
    history.step,
    ...[history.done, history.undone].map((steps) => steps.map(({ label }) => label)),
  ]
  forEvenings((live, reopen) => expect(summary(reopen())).toEqual(summary(live)))
})

test('undoing to the start passes every earlier state, and redoing it all changes nothing', () => {
  forEvenings((live) => {
    const states = live.history.done.map(({ end }) => structuredClone(end.show.seats))
    const before = structuredClone(live.show)
    const count = Math.min(states.length, live.show.phase.name === 'finale' ? Infinity : 5)
    for (let back = 1; back <= count; back++) {
      expect(live.show.seats).toEqual(states.at(-back))
      expect(live.undoOrRedo('undo', live.history.step)).toBeNull()
    }
    if (count === states.length) expect(live.show).toMatchObject({ phase: { name: 'title' }, drawn: [] })
    for (let forth = 0; forth < count; forth++) expect(live.undoOrRedo('redo', live.history.step)).toBeNull()
    expect(live.show).toEqual(before)
  })
})

import { LENGTHS } from '@shared/plan'
import { expect, test } from 'vitest'
import { useFakeTime } from '../../../main/app/testing/test-app'
import { positionsOf, wedgesOf } from '../../../main/engine/core/spots'
import { stepsUntil } from '../../../main/engine/testing/ordinary-steps'
import { randomSetup } from '../../../main/engine/testing/random-show'
import { randomTeamSetup } from '../../../main/engine/testing/random-teams'
import { expectWholeViews } from '../../../main/engine/testing/whole-views'
import { facesOf } from '../../../main/engine/wedges/wheel'
import { evening, headerOf, liveShowOf } from '../../../main/show/testing/evening'
import { IS_SLICE, SEED, sized, Tally } from '../size'
import { chiSquare, skewed } from './chi-square'

const SHOWS = sized(10_000, 30)
const MAX_MOVES = 10_000

const zeros = (count) => Array(count).fill(0)
const draws = {
  wedges: zeros(24),
  'wedges from one spin to the next': zeros(24),
  'Million thirds': zeros(3),
  'Mystery faces': zeros(2),
}

/** A journal that counts what chance decided, and keeps nothing. */
function countingJournal(showNow, tally) {
  let lastStop = null
  let hasMystery = false
  function append({ type, events = [] }) {
    tally.add(`${type}s`)
    for (const { type, stop, wheel, mysteryPrizeAt } of events) {
      const show = showNow()
      if (type === 'wheel-spun' && show.play.kind === 'round') {
        draws.wedges[stop.position]++
        if (lastStop) draws['wedges from one spin to the next'][(24 + stop.position - lastStop.position) % 24]++
        if (facesOf(show)[stop.position].kind === 'million') draws['Million thirds'][stop.third]++
        lastStop = stop
      }
      // Only a show's first, since an undo deals the same again.
      if (type === 'round-loaded' && mysteryPrizeAt !== null && !hasMystery) {
        draws['Mystery faces'][positionsOf(wedgesOf(show, wheel), 'mystery').indexOf(mysteryPrizeAt)]++
        hasMystery = true
      }
    }
  }
  return { append, close() {} }
}

function playShow(seed, tally) {
  const header = headerOf(seed % 8 === 0 ? randomTeamSetup(seed) : randomSetup(seed, LENGTHS[seed % LENGTHS.length]))
  const live = liveShowOf({ header, records: [], journal: countingJournal(() => live.show, tally) })
  for (const chance of evening(live, MAX_MOVES)) {
    const { show, history } = live
    const last = history.done.at(-1)
    if (last && chance.below(40) === 0) {
      const { events, show: then } = last.moments.at(-1)
      expectWholeViews(then, events, last.label, chance.below(2) === 0)
      tally.add('views checked')
    }
    if (show.phase.name !== 'finale' && chance.below(50) === 0) {
      expect(stepsUntil(show, ({ segment }) => segment !== show.segment, 60).segment).toBe(show.segment + 1)
      tally.add('states led on by the prompt alone')
    }
  }
  expect(live.show.phase.name).toBe('finale')
  live.close()
}

test(`${SHOWS} random shows reach the finale with no exception and no dead end`, () => {
  useFakeTime()
  const tally = new Tally()
  const faults = []
  for (let seed = SEED * SHOWS; seed < (SEED + 1) * SHOWS && faults.length < 20; seed++) {
    try {
      playShow(seed, tally)
    } catch (error) {
      faults.push(`Show ${seed}: ${error.stack}`)
      console.log(faults.at(-1))
    }
    if ((seed + 1) % 1000 === 0) console.log(`${seed + 1 - SEED * SHOWS} shows played`)
  }
  tally.print(`${SHOWS} shows`)
  expect(faults).toEqual([])
})

// The slice has too few draws to tell.
if (!IS_SLICE) {
  test.each(Object.keys(draws))('their %s pass a chi-square test, and fail it when skewed by a fifth', (name) => {
    const [real, loaded] = [draws[name], skewed(draws[name], 0.2)].map(chiSquare)
    const figures = `${real.value.toFixed(2)}, skewed ${loaded.value.toFixed(2)}, limit ${real.limit}`
    console.log(`${name}: ${real.size} draws, chi-square ${figures}`)
    expect([real.isFair, loaded.isFair]).toEqual([true, false])
  })
}

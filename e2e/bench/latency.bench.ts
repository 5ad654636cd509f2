import { THREE } from '../support/wheelhouse'
import { jumpTo, send, step, timeBuzzes, UNDO } from './host'
import { p95, report, samples } from './report'
import { stopwatchFor } from './stopwatch'
import { test } from './subject'

const BLOCKS = 4
const PRESSES = samples(40)

const column = (times, name) => times.map((time) => time[name])

/** Times the first lit tile of a consonant that is in the puzzle twice or more, after a spin for money. */
async function timeLetters(app, time) {
  await jumpTo(app, 'Round 1')
  await send(app, 'show-puzzle', step('enter-cash', { value: 900 }))
  await app.inPage('board', () => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)))
  const times = []
  while (times.length < PRESSES) {
    // By turns, since the desk counts a letter that is struck twice once.
    const letter = 'TL'[times.length % 2]
    times.push(await time(letter.toLowerCase(), '.light-and-turn'))
    await send(app, UNDO)
  }
  return times
}

async function timeRelays(time, before) {
  const times = []
  while (times.length < PRESSES) {
    const key = String((before + times.length) % 10)
    times.push(await time(key, `[data-key="${key}"]`))
  }
  return times
}

test('a buzz and a called letter, beside a key that is only relayed', async ({ launch }) => {
  const bare = launch.bare()
  await bare.settles()
  const app = launch.app('show', ...THREE, '--pack', 'e2e/bench/puzzles.csv')
  await app.settles()
  const [timeBare, timeApp] = [await stopwatchFor(bare), await stopwatchFor(app)]

  const times = { relay: [], buzz: [], letter: [] }
  for (let block = 0; block < BLOCKS; block++) {
    await bare.comeToFront()
    times.relay.push(...(await timeRelays(timeBare, times.relay.length)))
    await app.comeToFront()
    times.buzz.push(...(await timeBuzzes(app, timeApp, PRESSES)))
    times.letter.push(...(await timeLetters(app, timeApp)))
  }

  const againstRelay = (key, name) => [times[key], times.relay].map((each) => p95(column(each, name)))
  report(times, {
    buzzToFrame: againstRelay('buzz', 'frameMs'),
    letterToFrame: againstRelay('letter', 'frameMs'),
    buzzToScreen: againstRelay('buzz', 'screenMs'),
    letterToScreen: againstRelay('letter', 'screenMs'),
  })
})

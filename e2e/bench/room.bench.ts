import { fork } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { Served } from '../support/served'
import { THREE } from '../support/wheelhouse'
import { send, timeBuzzes } from './host'
import { cpuMs } from './processes'
import { median, p95, report, samples } from './report'
import { stopwatchFor } from './stopwatch'
import { expect, test } from './subject'

const GUESTS = 500
const BLOCKS = 4
const PRESSES = samples(30)
const playAlong = (playAlong) => ({ type: 'set-options', options: { playAlong } })

/** Runs `measure` once they have all joined, and checks that they played throughout. */
async function amongGuests(link, count, measure) {
  const guests = fork('e2e/bench/guests.js', [JSON.stringify({ link, count })], { execArgv: [] })
  try {
    await once(guests, 'message')
    const figures = await measure()
    guests.send('report')
    const [{ playing, outcomes }] = await once(guests, 'message')
    expect(playing, 'every guest stayed').toBe(count)
    expect(outcomes.accepted, JSON.stringify(outcomes)).toBeGreaterThan(count / 2)
    return figures
  } finally {
    guests.kill()
  }
}

test('a buzz with 500 guests locking in, beside one with play-along off', async ({ launch }) => {
  const app = launch.app('show', ...THREE, '--pack', 'e2e/bench/puzzles.csv', '--port', '0')
  await app.settles()
  await app.inPage('console', () => window.desk.subscribe(({ view }) => (window.links = view.network.links)))
  await expect.poll(() => app.inPage('console', () => window.links)).toBeTruthy()
  const { buzzer } = await app.inPage('console', () => window.links)
  const time = await stopwatchFor(app)

  const times = { buzzWithoutRoom: [], buzzInRoom: [] }
  for (let block = 0; block < BLOCKS; block++) {
    times.buzzWithoutRoom.push(...(await timeBuzzes(app, time, PRESSES)))
    await send(app, playAlong(true))
    const measure = () => sleep(5000).then(() => timeBuzzes(app, time, PRESSES))
    times.buzzInRoom.push(...(await amongGuests(buzzer, GUESTS, measure)))
    await send(app, playAlong(false))
    await sleep(1000)
  }

  const compare = (name) => [times.buzzInRoom, times.buzzWithoutRoom].map((each) => p95(each.map((time) => time[name])))
  report(times, { roomLatency: compare('frameMs'), roomToScreen: compare('screenMs') })
})

/** The processor time that `wheelhouse serve` takes for guests to join and play two puzzles. */
async function costOf(count) {
  const served = new Served(null)
  try {
    await served.start(...THREE, '--preset', 'whole-room')
    await served.command(playAlong(true))
    const before = cpuMs(served.child.pid)
    return await amongGuests(served.links.buzzer, count, async () => {
      for (let puzzle = 0; puzzle < 2; puzzle++) {
        await served.command({ type: 'jump', segment: 1 }, 'show-puzzle', 'start-tiles')
        await sleep(10_000)
        await served.command('reveal-puzzle')
        await sleep(500)
      }
      return cpuMs(served.child.pid) - before
    })
  } finally {
    await served.stop()
    rmSync(served.dataDir, { recursive: true, force: true })
  }
}

test('the server’s processor time for 500 guests, beside 50', async () => {
  const costs = { costOf500: [], costOf50: [] }
  for (let run = 0; run < samples(3); run++) {
    costs.costOf50.push(await costOf(GUESTS / 10))
    costs.costOf500.push(await costOf(GUESTS))
  }
  report(costs, { roomGrowth: [median(costs.costOf500), median(costs.costOf50)] })
})

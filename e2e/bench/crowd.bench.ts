import { fork } from 'node:child_process'
import { once } from 'node:events'
import { THREE } from '../support/wheelhouse'
import { send, timeBuzzes } from './host'
import { p95, report, samples } from './report'
import { stopwatchFor } from './stopwatch'
import { expect, test } from './subject'

const PAGES = 100
const BLOCKS = 4
const PRESSES = samples(30)
const NAMES = ['Ann', 'Bo', 'Cy']

/** Keeps the console's latest word on the network, and returns a way to read it. */
async function watchNetwork(app) {
  await app.inPage('console', () => window.desk.subscribe(({ view }) => (window.network = view.network)))
  return () => app.inPage('console', () => window.network)
}

/** Connects the pages, with a phone in each seat, and runs `measure`. */
async function amongCrowd(app, network, measure) {
  const { links } = await network()
  const crowd = fork('e2e/bench/crowd.js', [JSON.stringify({ links, count: PAGES, names: NAMES })], { execArgv: [] })
  const phones = async () => (await network()).devices.filter(({ player }) => player)
  try {
    await once(crowd, 'message')
    await expect.poll(async () => (await network()).devices.filter(({ address }) => address)).toHaveLength(PAGES)
    await expect.poll(phones).toHaveLength(NAMES.length)
    for (const { id, player } of await phones()) {
      if (player.state === 'asking') await send(app, { type: 'answer-phone', deviceId: id, accept: true })
    }
    const times = await measure()

    crowd.send('report')
    const [pages] = await once(crowd, 'message')
    const isLeftOut = ({ role, views, isOpen }) => !isOpen || (role === 'board' && views < times.length)
    expect(pages.filter(isLeftOut), 'every page kept up').toEqual([])
    return times
  } finally {
    crowd.kill()
  }
}

test('a buzz with 100 pages connected, beside one with none', async ({ launch }) => {
  const app = launch.app('show', ...THREE, '--pack', 'e2e/bench/puzzles.csv', '--port', '0')
  await app.settles()
  const network = await watchNetwork(app)
  await expect.poll(async () => (await network())?.links).toBeTruthy()
  const time = await stopwatchFor(app)
  const measure = () => timeBuzzes(app, time, PRESSES)

  const times = { buzzAlone: [], buzzInCrowd: [] }
  for (let block = 0; block < BLOCKS; block++) {
    await expect.poll(async () => (await network()).devices.filter(({ address }) => address)).toEqual([])
    times.buzzAlone.push(...(await measure()))
    times.buzzInCrowd.push(...(await amongCrowd(app, network, measure)))
  }

  const compare = (name) => [times.buzzInCrowd, times.buzzAlone].map((each) => p95(each.map((time) => time[name])))
  report(times, { crowdLatency: compare('frameMs'), crowdToScreen: compare('screenMs') })
})

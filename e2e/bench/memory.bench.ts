import { setTimeout as sleep } from 'node:timers/promises'
import { THREE } from '../support/wheelhouse'
import { play, send } from './host'
import { memoryOf } from './processes'
import { mean, report } from './report'
import { test } from './subject'

const SHOWS = 10
/** The shows are played far faster than people could, so the collectors get a moment. None is forced to run. */
const REST_MS = 12_000

async function weigh(subject) {
  await sleep(REST_MS)
  return memoryOf(subject.pid)
}

/** Only one app runs at a time, since two would split the pages of Electron's own code between them. */
async function weighBare(launch) {
  const bare = launch.bare()
  await bare.shows('board', 'output')
  await bare.inMain('console', ({ webContents }) => webContents.sendInputEvent({ type: 'keyDown', keyCode: '1' }))
  await bare.shows('board', '[data-key="1"]')
  const memory = await weigh(bare)
  await bare.quit()
  return memory
}

async function finishShow(app) {
  await play(app)
  await app.shows('board', '[data-scene=finale]')
  await send(app, { type: 'leave-show' })
}

test('memory in mid-show beside a bare app, and after ten shows', async ({ launch }) => {
  const bareMemory = [await weighBare(launch)]

  const app = launch.app('evening', ...THREE)
  await app.settles()
  await play(app, { until: 'Round 2' })
  const midShowMemory = await weigh(app)
  await finishShow(app)
  const memoryAfterOne = await weigh(app)
  for (let show = 2; show <= SHOWS; show++) {
    await send(app, { type: 'new-show', names: ['Ann', 'Bo', 'Cy'], preset: 'classic' })
    await finishShow(app)
  }
  const memoryAfterTen = await weigh(app)
  await app.quit()

  bareMemory.push(await weighBare(launch))
  report(
    { bareMemory, midShowMemory, memoryAfterOne, memoryAfterTen },
    {
      memory: [midShowMemory.pssMb, mean(bareMemory.map(({ pssMb }) => pssMb))],
      memoryGrowth: [memoryAfterTen.pssMb, memoryAfterOne.pssMb],
    },
  )
})

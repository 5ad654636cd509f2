import { _electron } from '@playwright/test'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, SWITCHES, test, THREE } from '../support/wheelhouse'
import { frameTimes } from './frames'
import { mean, report, samples } from './report'
import { coreShare } from './subject'

const SPINS_A_LAUNCH = samples(4)
const STILL_MS = 10_000

async function measureBare(dataDir, spins) {
  const bare = await _electron.launch({
    args: [...SWITCHES, 'e2e/bench/bare.js', `--user-data-dir=${join(dataDir, 'bare')}`],
  })
  const page = await bare.firstWindow()
  await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([1920, 1080])
  await sleep(2000)
  const times = []
  for (let spin = 0; spin < spins; spin++) {
    const turn = () => void document.querySelector('div').animate({ transform: 'rotate(1080deg)' }, 4200)
    times.push(await frameTimes(bare, page, 'div', () => page.evaluate(turn)))
    await sleep(500)
  }
  await bare.close()
  return times
}

async function measureApp(app, spins) {
  await app.launch(...THREE, '--use-fake-device-for-media-stream')
  await app.jumpTo('Round 1')
  await app.keys('Space')
  await sleep(2000)
  await expect.poll(() => coreShare(app.electron.process().pid, 2000), { timeout: 60_000 }).toBeLessThan(0.15)
  const times = []
  for (let spin = 0; spin < spins; spin++) {
    times.push(await frameTimes(app.electron, app.board, '[data-wheel-disc]', () => app.key('Space')))
    await sleep(4500)
    await app.keys('Ctrl+T')
    await sleep(1000)
  }
  return times
}

test('a spin beside a bare rotating layer, and a still scene', async ({ app }) => {
  const raw = { bareFrames: [], spinFrames: [] }
  for (let half = 0; half < 2; half++) {
    await app.quit()
    raw.bareFrames.push(...(await measureBare(app.dataDir, SPINS_A_LAUNCH)))
    raw.spinFrames.push(...(await measureApp(app, SPINS_A_LAUNCH)))
  }
  // The sound device is let go after 15 quiet seconds.
  await sleep(16_000)
  const stillCoreShare = await coreShare(app.electron.process().pid, STILL_MS)
  const againstBare = (name) => [raw.spinFrames, raw.bareFrames].map((spins) => mean(spins.map((spin) => spin[name])))
  report(
    { ...raw, stillCoreShare },
    { spinFrameTime: againstBare('presentedMs'), spinCallbackTime: againstBare('callbackMs') },
  )
})

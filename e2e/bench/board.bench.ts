import { _electron } from '@playwright/test'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, SWITCHES, test, THREE } from '../support/wheelhouse'
import { FRAME_TIMERS } from './frames'
import { mean, report, samples } from './report'
import { coreShare } from './subject'

/** How each spin of a launch is timed. */
const SPINS = [...Array(samples(4)).fill('presentedMs'), ...Array(samples(2)).fill('callbackMs')]
const STILL_MS = 10_000

async function measureBare(dataDir) {
  const bare = await _electron.launch({
    args: [...SWITCHES, 'e2e/bench/bare.js', `--user-data-dir=${join(dataDir, 'bare')}`],
  })
  const page = await bare.firstWindow()
  await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([1920, 1080])
  await sleep(2000)
  const times = []
  for (const timer of SPINS) {
    const turn = () => void document.querySelector('div').animate({ transform: 'rotate(1080deg)' }, 4200)
    times.push({ [timer]: await FRAME_TIMERS[timer](bare, page, 'div', () => page.evaluate(turn)) })
    await sleep(500)
  }
  await bare.close()
  return times
}

async function measureApp(app) {
  await app.launch(...THREE, '--use-fake-device-for-media-stream')
  await app.jumpTo('Round 1')
  await app.keys('Space')
  await sleep(2000)
  await expect.poll(() => coreShare(app.electron.process().pid, 2000), { timeout: 60_000 }).toBeLessThan(0.15)
  const times = []
  for (const timer of SPINS) {
    const spin = () => app.key('Space')
    times.push({ [timer]: await FRAME_TIMERS[timer](app.electron, app.board, '[data-wheel-disc]', spin) })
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
    raw.bareFrames.push(...(await measureBare(app.dataDir)))
    raw.spinFrames.push(...(await measureApp(app)))
  }
  await sleep(6000)
  const stillCoreShare = await coreShare(app.electron.process().pid, STILL_MS)
  const againstBare = (name) =>
    [raw.spinFrames, raw.bareFrames].map((spins) => mean(spins.flatMap((spin) => spin[name] ?? [])))
  report(
    { ...raw, stillCoreShare },
    { spinFrameTime: againstBare('presentedMs'), spinCallbackTime: againstBare('callbackMs') },
  )
})

import { _electron } from '@playwright/test'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, SWITCHES, test, THREE } from '../support/wheelhouse'
import { mean, report, samples } from './report'
import { coreShare } from './subject'

const SPINS_A_LAUNCH = samples(4)
const SAMPLE_MS = 4000
const STILL_MS = 10_000

/** The mean time between animation frames, from the moment that something starts to turn. */
function frameTime(page, selector) {
  return page.evaluate(
    async ([selector, sampleMs]) => {
      const frame = () => new Promise(requestAnimationFrame)
      const isTurning = () =>
        document
          .querySelector(selector)
          ?.getAnimations()
          .some(({ playState }) => playState === 'running')
      let start = await frame()
      while (!isTurning()) start = await frame()
      let [now, frames] = [start, 0]
      for (; now - start < sampleMs; frames++) now = await frame()
      return (now - start) / frames
    },
    [selector, SAMPLE_MS],
  )
}

async function measureBare(dataDir, spins) {
  const bare = await _electron.launch({
    args: [...SWITCHES, 'e2e/bench/bare.js', `--user-data-dir=${join(dataDir, 'bare')}`],
  })
  const page = await bare.firstWindow()
  await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([1920, 1080])
  await sleep(2000)
  const times = []
  for (let spin = 0; spin < spins; spin++) {
    await page.evaluate(() => void document.querySelector('div').animate({ transform: 'rotate(1080deg)' }, 4200))
    times.push(await frameTime(page, 'div'))
    await sleep(500)
  }
  await bare.close()
  return times
}

async function measureApp(app, spins) {
  await app.launch(...THREE, '--use-fake-device-for-media-stream')
  await app.jumpTo('Round 1')
  await app.keys('Space')
  // The sounds are prepared in the first seconds after a start.
  await sleep(2000)
  await expect.poll(() => coreShare(app.electron.process().pid, 2000), { timeout: 60_000 }).toBeLessThan(0.15)
  const times = []
  for (let spin = 0; spin < spins; spin++) {
    const measured = frameTime(app.board, '[data-wheel-disc]')
    await app.key('Space')
    times.push(await measured)
    await sleep(3000)
    await app.keys('Ctrl+T')
    await sleep(1000)
  }
  return times
}

test('a spin beside a bare rotating layer, and a still scene', async ({ app }) => {
  const raw = { bareFrameMs: [], spinFrameMs: [] }
  for (let half = 0; half < 2; half++) {
    await app.quit()
    raw.bareFrameMs.push(...(await measureBare(app.dataDir, SPINS_A_LAUNCH)))
    raw.spinFrameMs.push(...(await measureApp(app, SPINS_A_LAUNCH)))
  }
  // The sound device is let go after 15 quiet seconds.
  await sleep(16_000)
  const stillCoreShare = await coreShare(app.electron.process().pid, STILL_MS)
  report({ ...raw, stillCoreShare }, { spinFrameTime: [mean(raw.spinFrameMs), mean(raw.bareFrameMs)] })
})

import { THREE } from '../support/wheelhouse'
import { play } from './host'
import { cpuMs } from './processes'
import { median, report, samples } from './report'
import { now, test } from './subject'

const LAUNCHES = samples(11)
const STEPS = 1000

/** From the start of the process until the console has painted what the host would use first. */
async function timeLaunch(subject, selector) {
  await subject.shows('console', selector)
  const figures = { ms: now() - subject.launchedAt, cpuMs: cpuMs(subject.pid) }
  await subject.quit()
  return figures
}

test('launches to the home screen and into a long show, beside a bare app', async ({ launch }) => {
  const app = launch.app('long show', ...THREE)
  const steps = await play(app, { steps: STEPS })
  await app.quit()

  const ways = {
    bareLaunch: () => timeLaunch(launch.bare(), 'main button'),
    homeLaunch: () => timeLaunch(launch.app('home'), 'main button:enabled'),
    resumeLaunch: () => timeLaunch(launch.app('long show'), `[data-step="${steps}"] button:enabled`),
  }
  const runs = { bareLaunch: [], homeLaunch: [], resumeLaunch: [] }
  // A first launch also makes the data folder, and is not counted.
  for (const way of Object.values(ways)) await way()
  for (let round = 0; round < LAUNCHES; round++) {
    for (const [name, way] of Object.entries(ways)) runs[name].push(await way())
  }

  const typical = (name) => median(runs[name].map(({ ms }) => ms))
  report(
    { ...runs, resumedSteps: steps },
    {
      startUp: [typical('homeLaunch'), typical('bareLaunch')],
      resume: [typical('resumeLaunch'), typical('homeLaunch')],
    },
  )
})

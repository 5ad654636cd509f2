import { readFileSync, rmSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

const SAMPLE_MS = 4000
const CATEGORIES = ['disabled-by-default-devtools.timeline.frame', 'blink.user_timing']

/** Runs in a page: waits until something starts to turn, and marks that moment. */
async function untilTurning(selector) {
  const isTurning = () =>
    document
      .querySelector(selector)
      ?.getAnimations()
      .some(({ playState }) => playState === 'running')
  do await new Promise(requestAnimationFrame)
  while (!isTurning())
  performance.mark('turning')
}

async function countCallbacks(sampleMs) {
  const frame = () => new Promise(requestAnimationFrame)
  const start = await frame()
  let [now, frames] = [start, 0]
  for (; now - start < sampleMs; frames++) now = await frame()
  return (now - start) / frames
}

/** The different moments at which Chromium put a new frame of the marked page on the screen. */
function presentedIn(events) {
  const mark = events.find(({ name }) => name === 'turning')
  const states = new Map()
  const times = new Set()
  for (const { name, pid, ph, id2, args, ts } of events.toSorted((a, b) => a.ts - b.ts)) {
    if (name !== 'PipelineReporter' || pid !== mark.pid) continue
    if (ph === 'b') states.set(id2.local, (args.chrome_frame_reporter ?? args.frame_reporter).state)
    else if (states.get(id2.local)?.startsWith('STATE_PRESENTED')) times.add(ts)
  }
  return [...times].filter((ts) => ts >= mark.ts && ts < mark.ts + SAMPLE_MS * 1000)
}

/** The mean time between presented frames while `selector` turns. The wait for the first one counts too. */
async function presentedMs(electron, page, selector, start) {
  await electron.evaluate(({ contentTracing }, each) => contentTracing.startRecording(each), {
    included_categories: CATEGORIES,
  })
  await Promise.all([page.evaluate(untilTurning, selector), start()])
  await sleep(SAMPLE_MS)
  const path = await electron.evaluate(({ contentTracing }) => contentTracing.stopRecording())
  const presented = presentedIn(JSON.parse(readFileSync(path, 'utf8')).traceEvents)
  rmSync(path)
  return SAMPLE_MS / presented.length
}

async function callbackMs(_electron, page, selector, start) {
  await Promise.all([page.evaluate(untilTurning, selector), start()])
  return page.evaluate(countCallbacks, SAMPLE_MS)
}

/** Each has spins of its own, since asking for callbacks makes a page work in every frame, as a real spin does not. */
export const FRAME_TIMERS = { presentedMs, callbackMs }

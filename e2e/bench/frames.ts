import { readFileSync, rmSync } from 'node:fs'

const SAMPLE_MS = 4000
const CATEGORIES = ['disabled-by-default-devtools.timeline.frame', 'blink.user_timing']

/** Runs in a page: counts animation callbacks from the moment that something starts to turn, and marks that moment. */
async function countCallbacks([selector, sampleMs]) {
  const frame = () => new Promise(requestAnimationFrame)
  const isTurning = () =>
    document
      .querySelector(selector)
      ?.getAnimations()
      .some(({ playState }) => playState === 'running')
  let start = await frame()
  while (!isTurning()) start = await frame()
  performance.mark('turning')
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

/** The mean time between presented frames, and between animation callbacks, while `selector` turns. */
export async function frameTimes(electron, page, selector, start) {
  await electron.evaluate(({ contentTracing }, each) => contentTracing.startRecording(each), {
    included_categories: CATEGORIES,
  })
  const counted = page.evaluate(countCallbacks, [selector, SAMPLE_MS])
  await start()
  const callbackMs = await counted
  const path = await electron.evaluate(({ contentTracing }) => contentTracing.stopRecording())
  const presented = presentedIn(JSON.parse(readFileSync(path, 'utf8')).traceEvents)
  rmSync(path)
  // The wait for the first frame counts too.
  return { presentedMs: SAMPLE_MS / presented.length, callbackMs }
}

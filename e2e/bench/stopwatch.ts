import { expect, now } from './subject'

const FRAME_MS = 1000 / 60
/** Time for both windows to finish drawing whatever came before. */
const LULL_MS = 120
/** Its multiples fall evenly over a frame, in no rhythm. */
const GOLDEN = (Math.sqrt(5) - 1) / 2

/** Runs in the main process: where the page's `performance.now()` starts, on the system's monotonic clock. */
async function originOfPage({ webContents: { debugger: devtools } }) {
  devtools.attach()
  await devtools.sendCommand('Performance.enable')
  const { metrics } = await devtools.sendCommand('Performance.getMetrics')
  devtools.detach()
  return metrics.find(({ name }) => name === 'NavigationStart').value * 1000
}

/** Runs in the main process. Time counts from `dueAt`, so a process that is too busy to take the key pays for it. */
function pressAt({ webContents }, { keyCode, dueAt }) {
  const now = () => Number(process.hrtime.bigint()) / 1e6
  setTimeout(
    () => {
      while (now() < dueAt);
      for (const type of ['keyDown', 'keyUp']) webContents.sendInputEvent({ type, keyCode })
    },
    dueAt - now() - 2,
  )
}

/** Runs on the board: when the first frame with a match began, and when Chromium presented that same frame. */
async function watchFor(selector) {
  if (document.querySelector(selector)) throw new Error(`${selector} was there before the key.`)
  const givesUpAt = performance.now() + 20_000
  do {
    await new Promise(requestAnimationFrame)
    if (performance.now() > givesUpAt) throw new Error(`The key did not bring ${selector}.`)
  } while (!document.querySelector(selector))
  const frame = performance.now()

  // Element Timing tells when new text reached the screen, so a full stop goes along with the change.
  const mark = Object.assign(document.createElement('p'), { textContent: '.' })
  mark.setAttribute('elementtiming', 'mark')
  mark.style.cssText = 'position: fixed; top: 60%; left: 50%; margin: 0; font: 8px sans-serif; color: gray'
  document.body.append(mark)
  const screen = await new Promise((resolve) =>
    new PerformanceObserver((list, observer) => {
      observer.disconnect()
      resolve(list.getEntries()[0].renderTime)
    }).observe({ type: 'element' }),
  )
  mark.remove()
  return { frame, screen }
}

/** Times keys from the console's window to the board's picture. */
export async function stopwatchFor(subject) {
  const origin = await subject.inMain('board', originOfPage)
  const [before, reading, after] = [now(), origin + (await subject.inPage('board', () => performance.now())), now()]
  expect(reading, 'the two clocks agree').toBeGreaterThan(before - 0.2)
  expect(reading, 'the two clocks agree').toBeLessThan(after + 0.2)

  let presses = 0
  return async (keyCode, selector) => {
    await subject.shows('board', `body:not(:has(${selector}))`)
    await subject.shows('console', 'main')
    const seen = subject.inPage('board', watchFor, selector)
    const dueAt = now() + LULL_MS + ((++presses * GOLDEN) % 1) * FRAME_MS
    const [{ frame, screen }] = await Promise.all([seen, subject.inMain('console', pressAt, { keyCode, dueAt })])
    expect(origin + frame, 'the change follows the key').toBeGreaterThan(dueAt)
    return { frameMs: origin + frame - dueAt, screenMs: origin + screen - dueAt }
  }
}

import { expect } from '@playwright/test'
import { directionOf, isNewStep } from '../../shared/direction'
import { drawn } from './camera'

/** Runs inside a process: every long timer waits for `releaseTimers`, so that a passing picture stays. */
function holdLongTimers() {
  // On the board, even a hurried letter's sum waits.
  const fromMs = globalThis.board ? 200 : 500
  const { setTimeout: start, clearTimeout: cancel } = globalThis
  const held = new Map()
  Object.assign(globalThis, {
    setTimeout(action, delay, ...args) {
      if (!(delay >= fromMs)) return start(action, delay, ...args)
      const timer = start(() => undefined, delay)
      held.set(timer, { delay, run: () => action(...args) })
      return timer
    },
    clearTimeout(timer) {
      held.delete(timer)
      cancel(timer)
    },
    releaseTimers(upToMs) {
      for (const [timer, { delay, run }] of [...held]) if (delay <= upToMs && held.delete(timer)) run()
    },
  })
}

/** Stops the show's clocks and the windows' moments. From here, time passes only when a test says so. */
export async function holdTime(app) {
  await app.electron.evaluate(holdLongTimers)
  await app.electron.evaluate(() => {
    const now = performance.now()
    performance.now = () => now
  })
  for (const page of [app.board, app.console]) await holdWindow(page)
  await app.board.evaluate(noteMessages)
}

/** Runs on the board. */
function noteMessages() {
  window.messages = []
  window.board.subscribe((message) => window.messages.push(message))
}

/** Waits until the board, which may hear later than the console, has caught up. Gives the times of its last step. */
export async function directionOnBoard({ board, console }) {
  const gist = (view) => JSON.stringify([view?.scene, view?.line, view?.podiums])
  let messages
  async function hasHeard() {
    const [sent, heard] = await Promise.all([
      console.evaluate(() => JSON.stringify(window.latestView.board)),
      board.evaluate(() => JSON.stringify(window.messages.slice(-4))),
    ])
    messages = JSON.parse(heard)
    return gist(messages.at(-1)?.view) === gist(JSON.parse(sent))
  }
  if (!(await hasHeard())) await expect.poll(hasHeard, { intervals: [10] }).toBe(true)
  const at = messages.findLastIndex(({ view, cues }, at) => at === 0 || isNewStep(view, cues, messages[at - 1].view))
  return directionOf(messages[at].view, messages[at].cues, messages[at - 1]?.view.scene ?? null)
}

export async function holdWindow(page) {
  await page.evaluate(holdLongTimers)
  // Money that is counting arrives in its first frame.
  await page.evaluate(() => {
    const request = requestAnimationFrame
    window.requestAnimationFrame = (action) => request((now) => action(now + 60_000))
  })
}

/** The show's clock goes on to its next second, or a spin to its end. */
export function beat(app) {
  return app.electron.evaluate(() => globalThis.releaseTimers(Infinity))
}

/** Whatever is passing over the picture moves on to its next stage. */
export async function letPass(app, upToMs = Infinity) {
  for (const page of [app.board, app.console]) await page.evaluate((ms) => globalThis.releaseTimers(ms), upToMs)
}

/** Finishes every animation but a spin and confetti, which are caught in mid-flight. `atMs` catches them all. */
export async function settle(page, atMs?) {
  await drawn(page)
  await page.evaluate((atMs) => {
    for (const animation of document.getAnimations()) {
      const isInFlight = atMs || animation.id === 'spin' || animation.effect.target.closest('.confetti')
      if (isInFlight) {
        animation.pause()
        animation.currentTime = atMs ?? 2600
      } else if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish()
    }
  }, atMs)
}

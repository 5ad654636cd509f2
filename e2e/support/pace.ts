import { setTimeout as sleep } from 'node:timers/promises'

// The app takes the same key or the same spot twice in a moment for one press. A test is faster than any host, so it
// waits where a host would have. A test of a doubled press goes round this, through `touchscreen` or `mouse`.

const KEY_GAP_MS = 420
const TAP_GAP_MS = 370
const ACTS_ONCE = /^(\p{L}|space|enter|esc|delete|f\d+|page\w+|ctrl\+([twrgo]|enter))$/u
const SYNONYMS = { ' ': 'space', return: 'enter', escape: 'esc' }

let lastKey = { name: '', at: 0 }

const nameOf = (key) => SYNONYMS[key.toLowerCase()] ?? key.toLowerCase().replace('control+', 'ctrl+')

/** How long to wait before this key. */
export function gapBefore(key) {
  const isAgain = nameOf(key) === lastKey.name && ACTS_ONCE.test(lastKey.name)
  return isAgain ? Math.max(0, lastKey.at + KEY_GAP_MS - performance.now()) : 0
}

export function noteKey(key) {
  lastKey = { name: nameOf(key), at: performance.now() }
}

export async function pressPaced(key, press) {
  if (gapBefore(key) > 0) await sleep(gapBefore(key))
  await press()
  noteKey(key)
}

/** Runs in the page. An element that is out of sight may be scrolled to any spot. */
function gapBeforeTapOn(element, gapMs) {
  if (!window.lastTap) addEventListener('pointerup', (event) => (window.lastTap = event), { capture: true })
  const last = (window.lastTap ??= { timeStamp: -Infinity })
  const { left, right, top, bottom } = element.getBoundingClientRect()
  const isInSight = element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
  const isNear = last.x > left - 30 && last.x < right + 30 && last.y > top - 30 && last.y < bottom + 30
  return isNear || !isInSight ? last.timeStamp + gapMs - performance.now() : 0
}

let isPaced = false

/** Paces every locator's clicks and taps, and every keyboard, in this worker. */
export function paceInput(page) {
  if (isPaced) return
  isPaced = true
  const [locator, keyboard] = [page.locator('body'), page.keyboard].map(Object.getPrototypeOf)
  for (const name of ['click', 'dblclick', 'tap', 'check', 'uncheck']) {
    const act = locator[name]
    locator[name] = async function (...args) {
      const gap = await this.evaluate(gapBeforeTapOn, TAP_GAP_MS, { timeout: args[0]?.timeout })
      if (gap > 0) await sleep(gap)
      lastKey.name = ''
      return act.apply(this, args)
    }
  }
  for (const owner of [locator, keyboard]) {
    const { press } = owner
    owner.press = function (key, ...args) {
      return pressPaced(key, () => press.call(this, key, ...args))
    }
  }
  const { type } = keyboard
  keyboard.type = function (...args) {
    lastKey.name = ''
    return type.apply(this, args)
  }
}

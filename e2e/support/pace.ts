import { setTimeout as sleep } from 'node:timers/promises'

// The app takes the same key or the same spot twice in a moment for one press. A test is faster than any host, so it
// pauses where a host would have, or has the page believe that it did. A test of a doubled press goes round this,
// through `touchscreen` or `mouse`.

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

/** Runs in a page. From now on its events are dated this much later, which is all that the app knows of a pause. */
function postdateEvents(ms) {
  if (!window.pauses) {
    window.pauses = []
    const { get: realTime } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp')
    Object.defineProperty(Event.prototype, 'timeStamp', {
      get() {
        const time = realTime.call(this)
        return window.pauses.reduce((sum, { at, ms }) => (at < time ? sum + ms : sum), time)
      },
    })
  }
  window.pauses.push({ at: performance.now(), ms })
}

/** Spares the wait before this key, which must go to this page. */
export async function skipGapBefore(key, page) {
  if (gapBefore(key) === 0) return
  await page.evaluate(postdateEvents, KEY_GAP_MS)
  lastKey.name = ''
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
      await this.page().evaluate(postdateEvents, TAP_GAP_MS)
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

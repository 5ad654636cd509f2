import { execFileSync } from 'node:child_process'
import { gapBefore, noteKey } from './pace'

// A desktop has one keyboard focus, so Playwright's second worker takes the spare one.
if (process.env.TEST_PARALLEL_INDEX === '1' && process.env.SPARE_DISPLAY)
  process.env.DISPLAY = process.env.SPARE_DISPLAY

const run = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' })

/** Only on the virtual desktop may a test press real keys or pull the projector's cable. */
export const hasTwoScreens = (() => {
  try {
    run('xdotool', 'version')
    return /^DUMMY1 /m.test(run('xrandr'))
  } catch {
    return false
  }
})()

export const NEEDS_TWO_SCREENS = 'needs the two-screen desktop'
export const LAPTOP = { x: 0, y: 0, width: 1366, height: 768 }
export const PROJECTOR = { x: 1366, y: 0, width: 1920, height: 1080 }

export function xdotool(...args) {
  const gap = args[0] === 'key' ? gapBefore(args[1]) : 0
  const printed = run('xdotool', ...(gap > 0 ? ['sleep', String(gap / 1000)] : []), ...args).trim()
  if (args[0] === 'key') noteKey(args.at(-1))
  return printed
}

export const unplugProjector = () => run('xrandr', '--output', 'DUMMY1', '--off')
export const plugProjector = () => run('xrandr', '--output', 'DUMMY1', '--mode', 'projector', '--pos', '1366x0')

/** Where a window really is, which Electron can be wrong about. */
export function boundsOnScreen(id) {
  const facts = run('xwininfo', '-id', String(id))
  const [x, y, width, height] = ['Absolute upper-left X', 'Absolute upper-left Y', 'Width', 'Height'].map((name) =>
    Number(new RegExp(`${name}: +(\\S+)`).exec(facts)[1]),
  )
  return facts.includes('IsViewable') ? { x, y, width, height } : null
}

/** The X server's own ids of the windows on screen, bottom first. */
export function stackingOrder() {
  return (run('xprop', '-root', '_NET_CLIENT_LIST_STACKING').match(/0x[\da-f]+/g) ?? []).map(Number)
}

import type { BoardView, ClockView } from '@shared/board-view'
import type { Sound } from '@shared/sound'
import type { WheelStop } from '@shared/vocabulary'
import { pegTimes } from '../wheel/spin'
import { COUNTDOWN_SECONDS, type Play } from './clips'

/** A sound that lasts as long as the view says so. */
interface Ongoing {
  /** Stays the same while the sound should keep playing without a restart. */
  key: string
  /** Null for a sound that does not follow a clock. */
  leftMs: number | null
  plays: Play[]
}

/** Ticks closer than this overlap, and are played more softly. */
const TICK_MS = 70
const CLOSE_TICK_MS = 200
/** After this share of a spin, the camera is close on the flapper. */
const CLOSE_UP_FROM = 0.6
/** The host names the places over the finale's drum roll. */
const FINALE_ROLL_GAIN = 0.45
const PREVIEW_MS = 5000

function ticks(from: WheelStop, to: WheelStop, wedgeCount: number, lengthMs: number, elapsedMs: number): Play[] {
  const times = pegTimes(from, to, wedgeCount, lengthMs)
  const plays = times.map((time, peg): Play => {
    const gap = (times[peg + 1] ?? Infinity) - time
    const isClose = time >= lengthMs * CLOSE_UP_FROM
    const leisure = Math.min(1, gap / (isClose ? CLOSE_TICK_MS : TICK_MS))
    // Each peg's pitch varies a little, and is higher when the wheel is fast.
    const rate = 1.12 - 0.12 * leisure + 0.025 * Math.sin(peg * 2.4)
    const forMs = Math.min(500, Math.max(TICK_MS, gap))
    const clip = isClose ? 'close-tick' : 'tick'
    return { clip, atMs: time - elapsedMs, keepsTime: true, forMs, gain: Math.sqrt(leisure), rate }
  })
  return plays.filter(({ atMs }) => atMs >= 0)
}

function bonusClock({ lengthMs, leftMs }: ClockView): Play[] {
  return [
    { clip: 'bonus-clock', atMs: leftMs - lengthMs, keepsTime: true, forMs: lengthMs },
    { clip: 'countdown', atMs: leftMs - COUNTDOWN_SECONDS * 1000, keepsTime: true },
  ]
}

function drumRoll(key: string, gain: number): Ongoing {
  return { key, leftMs: null, plays: [{ clip: 'drum-roll', atMs: 0, fadeInMs: 400, gain }] }
}

/** Comes from the view alone, so that it is right after a pause, an undo or a reload. */
export function ongoingFor({ scene, clock }: BoardView): Ongoing | null {
  if (scene.kind === 'sealed-envelope') return drumRoll('envelope', 1)
  if (scene.kind === 'finale' && scene.heldBack) return drumRoll('finale', FINALE_ROLL_GAIN)
  if (!clock?.running || scene.kind === 'blank') return null
  const { name, lengthMs, leftMs } = clock

  if (name === 'tile' || name === 'last-call') {
    return { key: 'toss-up', leftMs: null, plays: [{ clip: 'toss-up-bed', atMs: 0 }] }
  }
  if (name === 'bonus') return { key: 'bonus', leftMs, plays: bonusClock(clock) }
  if (name === 'spin' && 'wheel' in scene && scene.wheel?.spinningFrom) {
    const { spinningFrom, stop, wedges } = scene.wheel
    const plays = ticks(spinningFrom, stop, wedges.length, lengthMs, lengthMs - leftMs)
    return { key: JSON.stringify([spinningFrom, stop]), leftMs, plays }
  }
  return null
}

/** What the test button plays: a cue as it is, a few seconds of a bed, or the end of a spin. */
export function previewOf(sound: Sound): Play[] {
  if (sound === 'tick') return ticks({ position: 0, third: 1 }, { position: 12, third: 1 }, 24, 4000, 2000)
  if (sound === 'bed' || sound === 'toss-up-bed' || sound === 'bonus-clock')
    return [{ clip: sound, atMs: 0, forMs: PREVIEW_MS }]
  return [{ clip: sound, atMs: 0 }]
}

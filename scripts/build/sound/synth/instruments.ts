import type { Param } from './param'
import { filter, held, hiss, modulate, oscillator, struck, type Channel } from './parts'

export type Instrument = (channel: Channel, at: number, hz: number, length: number) => void

/** Frequency modulation, with an index that falls so that the strike is brighter than the ring. */
function metal(channel: Channel, at: number, hz: number, level: number, ring: number, ratio: number, index: number) {
  const envelope = struck(channel, at, level, ring)
  const carrier = oscillator('sine', hz)
  modulate(hz * ratio, hz * index, carrier.frequency).setTargetAtTime(0, at, ring / 9)
  carrier.connect(envelope.node)
}

function partial(channel: Channel, at: number, hz: number, level: number, ring: number) {
  const envelope = struck(channel, at, level, ring)
  oscillator('sine', hz).connect(envelope.node)
}

/** A glockenspiel bar. It rings for at least a second, however short the note. */
export const bell: Instrument = (channel, at, hz, length) => {
  const ring = Math.max(1, length)
  metal(channel, at, hz, 0.7, ring, 3.5, Math.min(1.4, 1500 / hz))
  partial(channel, at, hz * 1.003, 0.3, ring * 1.2)
}

const GONG_PARTIALS = [
  [0.5, 0.25, 1],
  [1, 1, 1],
  [1.006, 0.4, 0.9],
  [2.02, 0.55, 0.7],
  [2.76, 0.6, 0.5],
  [4.1, 0.3, 0.35],
  [5.43, 0.25, 0.2],
] as const

/** A ringside bell: partials that are no harmonics, and the knock of the hammer. */
export const gong: Instrument = (channel, at, hz, length) => {
  for (const [ratio, level, ring] of GONG_PARTIALS) partial(channel, at, hz * ratio, level * 0.4, length * ring)
  const hammer = struck(channel, at, 0.5, 0.04)
  hiss().connect(filter(hammer, 'bandpass', 3800, 1))
}

export const marimba: Instrument = (channel, at, hz) => {
  partial(channel, at, hz, 1, 0.55)
  partial(channel, at, hz * 4, 0.3, 0.12)
}

/** An electric piano. */
export const keys: Instrument = (channel, at, hz, length) => {
  const envelope = held(channel, at, 0.6, length, { attack: 0.006, sustain: 0.45, release: 0.35 })
  const tine = oscillator('sine', hz)
  modulate(hz, hz * 1.3, tine.frequency).setTargetAtTime(hz * 0.3, at, 0.25)
  tine.connect(envelope.node)
}

/** Detuned saws that scoop up to the note while the filter opens, as lips and breath do. */
export const brass: Instrument = (channel, at, hz, length) => {
  const envelope = held(channel, at, 0.5, length, { attack: 0.022, sustain: 0.72, release: 0.22 })
  const bore = filter(envelope, 'lowpass', hz * 1.5, 1.5)
  bore.frequency.setTargetAtTime(Math.min(9000, 1800 + hz * 8), at, 0.02)
  bore.frequency.setTargetAtTime(1100 + hz * 4.5, at + Math.min(0.07, length), 0.14)
  bore.frequency.setTargetAtTime(hz * 1.5, at + length, 0.06)
  const players = [-8, 7].map((cents, player) => {
    const saw = oscillator('sawtooth', hz, cents)
    saw.detune.setValueAtTime(cents - 45 - player * 30, at).setTargetAtTime(cents, at, 0.016)
    saw.connect(bore)
    return saw.detune
  })
  if (length > 0.35) modulate(5.3 + (hz % 1), 0, ...players).setTargetAtTime(13, at + 0.18, 0.2)
}

/** A trombone with a plunger: each note opens and closes, and a long one sags. */
export const mutedBrass: Instrument = (channel, at, hz, length) => {
  const envelope = held(channel, at, 0.5, length, { attack: 0.03, sustain: 0.9, release: 0.2 })
  const plunger = filter(envelope, 'lowpass', 350, 7)
  plunger.frequency.setTargetAtTime(1900, at, 0.06).setTargetAtTime(420, at + length * 0.45, length * 0.25)
  for (const cents of [-5, 5]) {
    const saw = oscillator('sawtooth', hz, cents)
    if (length > 0.5) saw.frequency.setValueAtTime(hz, at + 0.25).exponentialRampToValueAtTime(hz * 0.78, envelope.end)
    saw.connect(plunger)
  }
}

export const strings: Instrument = (channel, at, hz, length) => {
  const envelope = held(channel, at, 0.33, length, { attack: 0.2, sustain: 1, release: 0.7 })
  const tone = filter(envelope, 'lowpass', 900 + hz * 3)
  for (const cents of [-12, 1, 11]) oscillator('sawtooth', hz, cents).connect(tone)
}

/** Mostly overtones, since a laptop's or a projector's speakers cannot play the fundamental. */
export const bass: Instrument = (channel, at, hz, length) => {
  const envelope = held(channel, at, 0.6, length, { attack: 0.005, sustain: 0.6, release: 0.09 })
  const tone = filter(envelope, 'lowpass', 2200, 4)
  tone.frequency.setTargetAtTime(hz * 7, at, 0.07)
  oscillator('sawtooth', hz).connect(tone)
  oscillator('triangle', hz * 2, 4).connect(filter(envelope, 'highpass', hz * 2.5))
}

export const pluck: Instrument = (channel, at, hz) => {
  const envelope = struck(channel, at, 0.7, 0.4)
  const tone = filter(envelope, 'lowpass', hz * 9, 5)
  tone.frequency.setTargetAtTime(hz * 1.5, at, 0.045)
  oscillator('square', hz).connect(tone)
}

export const timpani: Instrument = (channel, at, hz) => {
  partial(channel, at, hz, 0.8, 1.3)
  partial(channel, at, hz * 1.5, 0.45, 0.9)
  partial(channel, at, hz * 1.98, 0.3, 0.6)
  partial(channel, at, hz * 2.44, 0.15, 0.4)
  const mallet = struck(channel, at, 0.9, 0.12)
  hiss().connect(filter(mallet, 'lowpass', 700))
}

/** A reedy electric horn, roughened by a sharp octave. */
export const klaxon: Instrument = (channel, at, hz, length) => {
  const envelope = held(channel, at, 0.4, length, { attack: 0.006, sustain: 0.85, release: 0.1 })
  const tone = filter(envelope, 'lowpass', 1500 + hz * 3, 3)
  oscillator('square', hz).connect(tone)
  oscillator('sawtooth', hz * 2, 9).connect(tone)
}

/** Nearly a sine, with breath around it. `path` gives each pitch and the time, from `at`, when it is reached. */
export function slideWhistle(channel: Channel, at: number, from: number, path: [hz: number, after: number][]) {
  const length = path.at(-1)?.[1] ?? 0
  const breath = { attack: 0.03, sustain: 0.9, release: 0.15 }
  const slide = (frequency: Param, harmonic: number) => {
    frequency.setValueAtTime(from * harmonic, at)
    for (const [hz, after] of path) frequency.exponentialRampToValueAtTime(hz * harmonic, at + after)
  }
  for (const [index, level] of [0.8, 0.07, 0.11].entries()) {
    const envelope = held(channel, at, level, length, breath)
    const pipe = oscillator('sine', from)
    slide(pipe.frequency, index + 1)
    modulate(7, 8, pipe.detune).setTargetAtTime(45, at, length / 2)
    pipe.connect(envelope.node)
  }
  const air = held(channel, at, 1.2, length, breath)
  const mouth = filter(air, 'bandpass', from, 7)
  slide(mouth.frequency, 1)
  hiss().connect(mouth)
}

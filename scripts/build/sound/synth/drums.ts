import { filter, held, hiss, oscillator, struck, type Channel } from './parts'

export type Drum = (channel: Channel, at: number, force: number) => void

function skin(channel: Channel, at: number, level: number, from: number, to: number, ring: number) {
  const envelope = struck(channel, at, level, ring)
  const head = oscillator('sine', from)
  head.frequency.setTargetAtTime(to, at, 0.022)
  head.connect(envelope.node)
}

function rattle(channel: Channel, at: number, level: number, ring: number, hz: number, Q: number) {
  const envelope = struck(channel, at, level, ring, 0.001)
  hiss().connect(filter(envelope, 'bandpass', hz, Q))
}

/** One pair of hands. No two people sound alike, so `hz` is theirs. */
export const clap =
  (hz: number): Drum =>
  (channel, at, force) =>
    rattle(channel, at, force, 0.05, hz, 1.4)

export const kick: Drum = (channel, at, force) => {
  skin(channel, at, force, 160, 52, 0.35)
  rattle(channel, at, force * 0.3, 0.03, 2800, 1)
}

export const snare: Drum = (channel, at, force) => {
  skin(channel, at, force * 0.5, 290, 185, 0.16)
  rattle(channel, at, force * 1.1, 0.26, 3400, 0.45)
}

export const tom: Drum = (channel, at, force) => {
  skin(channel, at, force, 210, 110, 0.45)
  rattle(channel, at, force * 0.3, 0.06, 1200, 0.8)
}

export const hat: Drum = (channel, at, force) => rattle(channel, at, force, 0.04 + force * 0.12, 9500, 1.2)

export const crash: Drum = (channel, at, force) => {
  rattle(channel, at, force * 0.7, 2.4, 7200, 0.7)
  rattle(channel, at, force * 0.6, 1.5, 4100, 3)
}

export const woodblock =
  (hz: number): Drum =>
  (channel, at, force) => {
    skin(channel, at, force * 0.7, hz * 1.06, hz, 0.09)
    skin(channel, at, force * 0.3, hz * 2.7, hz * 2.6, 0.04)
    rattle(channel, at, force * 0.7, 0.02, hz * 3, 1.2)
  }

/** A crescendo of single strokes. */
export function roll(channel: Channel, drum: Drum, at: number, length: number) {
  const strokes = Math.round(length / 0.045)
  for (let stroke = 0; stroke < strokes; stroke++) {
    const weakHand = stroke % 2 === 0 ? 1 : 0.8
    drum(channel, at + (length * stroke) / strokes, (0.3 + (0.7 * stroke) / strokes) * weakHand)
  }
}

/** Air that swells as it sweeps from one pitch to another. */
export function whoosh(channel: Channel, at: number, length: number, from: number, to: number) {
  const envelope = held(channel, at, 1, length, { attack: length * 0.85, sustain: 0.6, release: 0.4 })
  const band = filter(envelope, 'bandpass', from, 1.6)
  band.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + length)
  hiss().connect(band)
}

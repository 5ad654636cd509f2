import { Filter, Gain, Noise, Oscillator, type Pass, type Wave } from './nodes'
import type { Param } from './param'

// Times here are in seconds.

/** After this many time constants a decay is 60 dB down. */
const TO_SILENCE = 7

export interface Envelope {
  node: Gain
  start: number
  end: number
}

/** The notes of one instrument. */
export interface Channel {
  notes: Envelope[]
}

function open({ notes }: Channel, start: number, end: number): Envelope {
  const envelope = { node: new Gain(0), start, end }
  notes.push(envelope)
  return envelope
}

/** A struck sound, which dies away over `ring`. */
export function struck(channel: Channel, start: number, level: number, ring: number, attack = 0.002): Envelope {
  const envelope = open(channel, start, start + attack + ring)
  const { gain } = envelope.node
  gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + attack)
  gain.setTargetAtTime(0, start + attack, ring / TO_SILENCE)
  return envelope
}

interface Breath {
  attack: number
  /** The share of the level that it settles to. */
  sustain: number
  release: number
}

/** A blown or bowed sound, which lasts as long as its note. */
export function held(channel: Channel, start: number, level: number, length: number, breath: Breath): Envelope {
  const peak = start + Math.min(breath.attack, length)
  const envelope = open(channel, start, start + length + breath.release)
  const { gain } = envelope.node
  gain.setValueAtTime(0, start).linearRampToValueAtTime(level, peak)
  gain.setTargetAtTime(level * breath.sustain, peak, 0.09)
  gain.setTargetAtTime(0, start + length, breath.release / TO_SILENCE)
  return envelope
}

export const oscillator = (wave: Wave, frequency: number, detune = 0) => new Oscillator(wave, frequency, detune)

export const hiss = () => new Noise()

/** A filter whose output goes into the envelope. */
export function filter(envelope: Envelope, pass: Pass, frequency: number, Q = 0.7): Filter {
  const node = new Filter(pass, frequency, Q)
  node.connect(envelope.node)
  return node
}

/** Swings the targets by `depth` at `frequency`, and returns the depth for shaping. */
export function modulate(frequency: number, depth: number, ...targets: Param[]): Param {
  const amount = new Gain(depth)
  oscillator('sine', frequency).connect(amount)
  for (const target of targets) amount.connect(target)
  return amount.gain
}

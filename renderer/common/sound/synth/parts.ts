import type { Channel } from './audio-graph'

// Times here are in seconds, as Web Audio has them.

/** After this many time constants a decay is 60 dB down. */
const TO_SILENCE = 7

export interface Envelope {
  node: GainNode
  start: number
  end: number
}

function open({ context, input, scheduler }: Channel, start: number, end: number): Envelope {
  const node = new GainNode(context, { gain: 0 })
  node.connect(input)
  scheduler.after(end, () => node.disconnect())
  return { node, start, end }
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

export function oscillator(envelope: Envelope, type: OscillatorType, frequency: number, detune = 0): OscillatorNode {
  const source = new OscillatorNode(envelope.node.context, { type, frequency, detune })
  source.start(envelope.start)
  source.stop(envelope.end)
  return source
}

export function hiss(envelope: Envelope, { noise }: Channel): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(envelope.node.context, { buffer: noise, loop: true })
  // No two hits start at the same place in the noise.
  source.start(envelope.start, (envelope.start * 7.31) % noise.duration)
  source.stop(envelope.end)
  return source
}

/** A filter whose output goes into the envelope. */
export function filter(envelope: Envelope, type: BiquadFilterType, frequency: number, Q = 0.7): BiquadFilterNode {
  const node = new BiquadFilterNode(envelope.node.context, { type, frequency, Q })
  // A sweep would otherwise work out new coefficients for every sample.
  node.frequency.automationRate = 'k-rate'
  node.connect(envelope.node)
  return node
}

/** Swings the targets by `depth` at `frequency`, and returns the depth for shaping. */
export function modulate(envelope: Envelope, frequency: number, depth: number, ...targets: AudioParam[]): AudioParam {
  const amount = new GainNode(envelope.node.context, { gain: depth })
  oscillator(envelope, 'sine', frequency).connect(amount)
  for (const target of targets) amount.connect(target)
  return amount.gain
}

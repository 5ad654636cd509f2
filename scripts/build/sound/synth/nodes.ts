import { SAMPLE_RATE } from '../../../../renderer/common/sound/recording'
import { Input, Param, type Signal, type Span } from './param'

// The few nodes of Web Audio that the instruments need. Node has no Web Audio, and the native ports of it load only
// where the system's sound library is installed.

/** A filter's cut-off and an oscillator's detuning are read once in this many samples. */
const BLOCK = 32

abstract class Source implements Signal {
  abstract render(span: Span): Float32Array

  connect(target: Input | { input: Input }): void {
    const { sources } = 'input' in target ? target.input : target
    sources.push(this)
  }
}

export class Gain extends Source {
  readonly input = new Input()
  readonly gain: Param

  constructor(gain: number) {
    super()
    this.gain = new Param(gain)
  }

  render(span: Span): Float32Array {
    const [samples, gains] = [this.input.render(span), this.gain.render(span)]
    for (let index = 0; index < span.length; index++) samples[index] = (samples[index] ?? 0) * (gains[index] ?? 0)
    return samples
  }
}

export type Wave = 'sine' | 'triangle' | 'sawtooth' | 'square'

const SINE_STEPS = 2 ** 16
const SINE = Float32Array.from({ length: SINE_STEPS }, (_, step) => Math.sin((2 * Math.PI * step) / SINE_STEPS))
/** Makes a wave with a jump about as loud as a sine. */
const JUMP_LEVEL = 0.85

/** `phase` is from 0 to 1. The jump is rounded off over two samples (PolyBLEP), or high notes would alias. */
function saw(phase: number, step: number): number {
  const ramp = 2 * phase - 1
  if (phase < step) return ramp + (1 - phase / step) ** 2
  return phase > 1 - step ? ramp - (1 + (phase - 1) / step) ** 2 : ramp
}

function sampleOf(wave: Wave, phase: number, step: number): number {
  if (wave === 'sine') return SINE[(phase * SINE_STEPS) | 0] ?? 0
  if (wave === 'triangle') return 4 * Math.abs(phase < 0.25 ? phase + 0.25 : phase - 0.75) - 1
  const opposite = saw(phase < 0.5 ? phase + 0.5 : phase - 0.5, step)
  return JUMP_LEVEL * (wave === 'sawtooth' ? opposite : opposite - saw(phase, step))
}

export class Oscillator extends Source {
  readonly frequency: Param
  /** In cents. */
  readonly detune: Param

  constructor(
    private readonly wave: Wave,
    frequency: number,
    detune: number,
  ) {
    super()
    this.frequency = new Param(frequency)
    this.detune = new Param(detune)
  }

  render(span: Span): Float32Array {
    const [samples, cents] = [this.frequency.render(span), this.detune.render(span)]
    let phase = 0
    let stepPerHz = 0
    let detune = NaN
    for (let index = 0; index < span.length; index++) {
      if (index % BLOCK === 0 && cents[index] !== detune) {
        detune = cents[index] ?? 0
        stepPerHz = 2 ** (detune / 1200) / SAMPLE_RATE
      }
      const step = (samples[index] ?? 0) * stepPerHz
      samples[index] = sampleOf(this.wave, phase, step)
      phase += step
      if (phase >= 1 || phase < 0) phase -= Math.floor(phase)
    }
    return samples
  }
}

/** Seeded, so that a cue is the same in every build. */
export function whiteNoise(seed: number): () => number {
  let state = seed
  return () => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return state / 2 ** 31
  }
}

export class Noise extends Source {
  render({ start, length }: Span): Float32Array {
    // No two hits have the same noise.
    const next = whiteNoise(Math.imul(Math.round(start * SAMPLE_RATE) + 1, 0x2f6e2b1))
    return new Float32Array(length).map(next)
  }
}

export type Pass = 'lowpass' | 'highpass' | 'bandpass'

/** From the Audio EQ Cookbook. As in Web Audio, `Q` is in decibels for all but a band-pass. */
function coefficientsOf(pass: Pass, hz: number, Q: number) {
  const angle = 2 * Math.PI * Math.min(0.49, hz / SAMPLE_RATE)
  const cosine = Math.cos(angle)
  const alpha = Math.sin(angle) / (2 * (pass === 'bandpass' ? Q : 10 ** (Q / 20)))
  const scale = 1 / (1 + alpha)
  const b0 = scale * (pass === 'bandpass' ? alpha : (pass === 'lowpass' ? 1 - cosine : 1 + cosine) / 2)
  const b1 = pass === 'bandpass' ? 0 : pass === 'lowpass' ? 2 * b0 : -2 * b0
  return { b0, b1, b2: pass === 'bandpass' ? -b0 : b0, a1: -2 * cosine * scale, a2: (1 - alpha) * scale }
}

export class Filter extends Source {
  readonly input = new Input()
  readonly frequency: Param

  constructor(
    private readonly pass: Pass,
    frequency: number,
    private readonly Q: number,
  ) {
    super()
    this.frequency = new Param(frequency)
  }

  render(span: Span): Float32Array {
    return this.apply(this.input.render(span), span.start)
  }

  /** Filters in place. */
  apply(samples: Float32Array, start = 0): Float32Array {
    const hz = this.frequency.render({ start, length: samples.length })
    let first = 0
    let second = 0
    for (let block = 0; block < samples.length; block += BLOCK) {
      const { b0, b1, b2, a1, a2 } = coefficientsOf(this.pass, hz[block] ?? 0, this.Q)
      for (let index = block; index < block + BLOCK && index < samples.length; index++) {
        const input = samples[index] ?? 0
        const output = b0 * input + first
        first = b1 * input - a1 * output + second
        second = b2 * input - a2 * output
        samples[index] = output
      }
    }
    return samples
  }
}

import type { Mixer } from '@shared/sound'
import type { Bus } from './clips'

export type Levels = Omit<Mixer, 'device'>

export interface MixerNodes {
  context: BaseAudioContext
  buses: Record<Bus, AudioNode>
  setLevels(levels: Levels): void
}

const THRESHOLD_DB = -5
const RATIO = 20
/** Web Audio's compressor always adds make-up gain, by this formula. */
const MAKE_UP_DB = -0.6 * THRESHOLD_DB * (1 - 1 / RATIO)

/** Peaks that get past the compressor are softly clipped between these two levels. */
const KNEE = 0.71
const CEILING = 0.84
/** The loudest input that the clipping curve covers. */
const CURVE_RANGE = 2
const CURVE_POINTS = 2049

const GLIDE_SECONDS = 0.015

function ceilingCurve(): Float32Array<ArrayBuffer> {
  return Float32Array.from({ length: CURVE_POINTS }, (_, point) => {
    const input = CURVE_RANGE * ((2 * point) / (CURVE_POINTS - 1) - 1)
    const over = Math.abs(input) - KNEE
    return over <= 0 ? input : Math.sign(input) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)))
  })
}

/** Squared, so that a slider feels even along its length. */
const taper = (level: number) => Math.min(1, Math.max(0, level)) ** 2
const masterGain = ({ volume, muted }: Levels) => (muted ? 0 : taper(volume))

export const areBedsHeard = (levels: Levels): boolean => masterGain(levels) * levels.music * levels.beds > 0

/** The beds are part of the music. The master volume comes after the limiter, so the mix is the same at any volume. */
export function buildMixer(context: BaseAudioContext, levels: Levels): MixerNodes {
  const music = new GainNode(context, { gain: taper(levels.music) })
  const beds = new GainNode(context, { gain: taper(levels.beds) })
  const effects = new GainNode(context, { gain: taper(levels.effects) })
  const master = new GainNode(context, { gain: masterGain(levels) })
  const limiter = new DynamicsCompressorNode(context, {
    threshold: THRESHOLD_DB,
    ratio: RATIO,
    knee: 0,
    attack: 0.001,
    release: 0.15,
  })

  beds.connect(music).connect(limiter)
  effects.connect(limiter)
  limiter
    .connect(new GainNode(context, { gain: 10 ** (-MAKE_UP_DB / 20) / CURVE_RANGE }))
    .connect(new WaveShaperNode(context, { curve: ceilingCurve() }))
    .connect(master)
    .connect(context.destination)

  const glide = ({ gain }: GainNode, value: number) => {
    gain.cancelScheduledValues(context.currentTime)
    // A suspended context would delay the ramp until the next cue, whose start would then be heard despite a mute.
    if (context.state === 'running') gain.setTargetAtTime(value, context.currentTime, GLIDE_SECONDS)
    else gain.setValueAtTime(value, context.currentTime)
  }

  return {
    context,
    buses: { music, beds, effects },
    setLevels(next) {
      glide(music, taper(next.music))
      glide(beds, taper(next.beds))
      glide(effects, taper(next.effects))
      glide(master, masterGain(next))
    },
  }
}

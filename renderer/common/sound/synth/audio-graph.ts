import type { Scheduler } from './scheduler'

export const SAMPLE_RATE = 48_000

const NOISE_SECONDS = 2
const HALL_SECONDS = 1.6
const HALL_DELAY_SECONDS = 0.018

export interface Channel {
  context: BaseAudioContext
  input: AudioNode
  noise: AudioBuffer
  scheduler: Scheduler
}

/** Opens one instrument's channel. `pan` runs from -1 to 1, and `wet` is the share sent to the reverb. */
export type OpenChannel = (level: number, pan: number, wet: number) => Channel

/** Seeded, so that a cue is the same every time. */
function whiteNoise(seed: number): () => number {
  let state = seed
  return () => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return state / 2 ** 31
  }
}

function makeNoise(): AudioBuffer {
  const buffer = new AudioBuffer({ length: NOISE_SECONDS * SAMPLE_RATE, sampleRate: SAMPLE_RATE })
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, whiteNoise(0x2f6e2b1)), 0)
  return buffer
}

/** Noise that dies away by 60 dB and darkens as it does, different in each ear. */
function makeEchoes(): AudioBuffer {
  const length = Math.round(HALL_SECONDS * SAMPLE_RATE)
  const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: SAMPLE_RATE })
  const next = whiteNoise(0x51ed270b)
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel)
    let smoothed = 0
    for (let index = Math.round(HALL_DELAY_SECONDS * SAMPLE_RATE); index < length; index++) {
      const age = index / length
      smoothed += (next() - smoothed) * (0.6 - 0.5 * age)
      samples[index] = smoothed * Math.exp(-6.9 * age)
    }
  }
  return buffer
}

let sharedNoise: AudioBuffer | undefined
let echoes: AudioBuffer | undefined

/** The outputs that a score is played into: one direct, and one through reverb. */
export function openAudioGraph(context: BaseAudioContext, scheduler: Scheduler): OpenChannel {
  const noise = (sharedNoise ??= makeNoise())
  echoes ??= makeEchoes()
  // Rumble and DC would only use up headroom.
  const dry = new BiquadFilterNode(context, { type: 'highpass', frequency: 35, Q: -3 })
  const hall = new BiquadFilterNode(context, { type: 'highpass', frequency: 220, Q: -3 })
  hall
    .connect(new ConvolverNode(context, { buffer: echoes }))
    .connect(new GainNode(context, { gain: 2 }))
    .connect(dry)
  dry.connect(context.destination)
  return (level, pan, wet) => {
    const input = new GainNode(context, { gain: level })
    const placed = input.connect(new StereoPannerNode(context, { pan }))
    placed.connect(dry)
    if (wet > 0) placed.connect(new GainNode(context, { gain: wet })).connect(hall)
    return { context, input, noise, scheduler }
  }
}

import { createMp3Encoder } from 'wasm-media-encoders'
import { SAMPLE_RATE } from '../../../../renderer/common/sound/recording'

/** At these bit rates LAME turns its input down by this much. */
const LAME_SCALE = 0.95

/** MP3 is the one compressed format that Safari 16, Firefox and Chromium all decode on every system. */
export async function encode(channels: Float32Array[]): Promise<Uint8Array[]> {
  const encoder = await createMp3Encoder()
  // A constant rate, since a decoder may guess the length of a file from its first frames.
  const format =
    channels.length === 1 ? ({ channels: 1, bitrate: 96 } as const) : ({ channels: 2, bitrate: 160 } as const)
  encoder.configure({ ...format, sampleRate: SAMPLE_RATE, outputSampleRate: SAMPLE_RATE })
  // The encoder reuses the memory that it returns.
  const body = encoder.encode(channels.map((samples) => samples.map((sample) => sample / LAME_SCALE))).slice()
  return [body, encoder.finalize().slice()]
}

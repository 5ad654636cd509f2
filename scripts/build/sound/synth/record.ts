import { measure } from '../../../../renderer/common/sound/loudness'
import { pad } from '../../../../renderer/common/sound/padding'
import type { BuiltIn } from '../../../../renderer/common/sound/recording'
import { encode } from './encode'
import { addTo } from './param'
import { render } from './render'
import type { Score } from './score'

/** Leaves room for the peaks that compression adds. */
const PEAK = 0.7

/** Renders, measures and compresses a score. `mp3` is the file, in pieces. */
export async function record(score: Score): Promise<Omit<BuiltIn, 'url'> & { mp3: Uint8Array[] }> {
  const stereo = render(score)
  const raw = score.isMono ? [stereo.reduce((left, right) => addTo(left, right))] : stereo
  const { peak, loudness } = await measure(raw)
  const gain = PEAK / peak
  const channels = raw.map((samples) => samples.map((sample) => sample * gain))
  return {
    loudness: loudness + 20 * Math.log10(gain),
    peak: PEAK,
    leadIn: 0,
    length: channels[0]?.length ?? 0,
    loops: score.loops,
    mp3: await encode(channels.map((samples) => pad(samples, score.loops))),
  }
}

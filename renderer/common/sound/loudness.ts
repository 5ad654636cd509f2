import { SAMPLE_RATE, type Measurements } from './recording'

/** BS.1770's K-weighting at 48 kHz: a shelf for the head, then a high-pass. */
const SHELF = [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585] as const
const HIGH_PASS = [1, -2, 1, -1.99004745483398, 0.99007225036621] as const

const BLOCK_SAMPLES = 2400
const BLOCKS_IN_WINDOW = 8
/** A long file is measured five seconds at a time, so that the console stays responsive. */
const BLOCKS_IN_TURN = 100

const HIGHEST_PEAK = 10 ** (-3 / 20)
/** More would only turn a silent file into hiss. */
const GREATEST_BOOST = 10 ** (30 / 20)
const AUDIBLE_SHARE_OF_PEAK = 0.003

function biquad([b0, b1, b2, a1, a2]: typeof SHELF | typeof HIGH_PASS): (block: Float32Array) => void {
  const memory = { first: 0, second: 0 }
  return (block) => {
    let { first, second } = memory
    for (let index = 0; index < block.length; index++) {
      const input = block[index] ?? 0
      const output = b0 * input + first
      first = b1 * input - a1 * output + second
      second = b2 * input - a2 * output
      block[index] = output
    }
    Object.assign(memory, { first, second })
  }
}

function peakOf(block: Float32Array): number {
  let peak = 0
  for (let index = 0; index < block.length; index++) peak = Math.max(peak, Math.abs(block[index] ?? 0))
  return peak
}

function energyOf(block: Float32Array): number {
  let energy = 0
  for (let index = 0; index < block.length; index++) energy += (block[index] ?? 0) ** 2
  return energy
}

/** Takes 48 kHz. Mono counts twice, as it comes out of both speakers. */
export async function measure(sound: Float32Array[]): Promise<Measurements> {
  const channels = sound.map((samples) => ({ samples, filters: [biquad(SHELF), biquad(HIGH_PASS)] }))
  const energies: number[] = []
  const peaks: number[] = []
  let [peak, loudest] = [0, 0]

  for (let start = 0; start < (sound[0]?.length ?? 0); start += BLOCK_SAMPLES) {
    let [energy, blockPeak] = [0, 0]
    for (const { samples, filters } of channels) {
      const block = samples.slice(start, start + BLOCK_SAMPLES)
      blockPeak = Math.max(blockPeak, peakOf(block))
      for (const weigh of filters) weigh(block)
      energy += energyOf(block)
    }
    energies.push(channels.length === 1 ? energy * 2 : energy)
    peaks.push(blockPeak)
    peak = Math.max(peak, blockPeak)
    const inWindow = energies.slice(-BLOCKS_IN_WINDOW).reduce((sum, part) => sum + part)
    loudest = Math.max(loudest, inWindow / (BLOCKS_IN_WINDOW * BLOCK_SAMPLES))
    if (energies.length % BLOCKS_IN_TURN === 0) await new Promise((resume) => setTimeout(resume))
  }

  const silentBlocks = peaks.findIndex((blockPeak) => blockPeak >= peak * AUDIBLE_SHARE_OF_PEAK)
  const leadIn = (Math.max(0, silentBlocks) * BLOCK_SAMPLES) / SAMPLE_RATE
  return { loudness: -0.691 + 10 * Math.log10(loudest), peak, leadIn }
}

/** The gain that brings a recording to a loudness, or as near as its peak allows. */
export function gainFor({ loudness, peak }: Measurements, target: number): number {
  return Math.min(10 ** ((target - loudness) / 20), HIGHEST_PEAK / peak, GREATEST_BOOST)
}

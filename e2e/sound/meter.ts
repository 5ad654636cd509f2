// A meter of the test's own, since the product levels each cue with the one that it ships.

export const RATE = 48_000

export const decibels = (amplitude: number) => 20 * Math.log10(amplitude)

const channelsOf = (buffer: AudioBuffer) =>
  Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel))

export function peakOf(buffer: AudioBuffer, from = 0, to = buffer.length): number {
  let peak = 0
  for (const samples of channelsOf(buffer)) {
    for (const sample of samples.subarray(from, to)) peak = Math.max(peak, Math.abs(sample))
  }
  return peak
}

/** The milliseconds before a sound first reaches this share of its peak. */
export function onsetOf(buffer: AudioBuffer, share: number): number {
  const level = share * peakOf(buffer)
  return (1000 * buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) >= level)) / RATE
}

/** The greatest momentary loudness of ITU-R BS.1770 in LUFS: K-weighted, over 400 ms, read every 10 ms. */
export async function loudnessOf(buffer: AudioBuffer): Promise<number> {
  const [window, hop] = [0.4 * RATE, 0.01 * RATE]
  const context = new OfflineAudioContext(2, buffer.length + window, RATE)
  const source = new AudioBufferSourceNode(context, { buffer })
  const shelf = context.createIIRFilter(
    [1.53512485958697, -2.69169618940638, 1.19839281085285],
    [1, -1.69065929318241, 0.73248077421585],
  )
  const highPass = context.createIIRFilter([1, -2, 1], [1, -1.99004745483398, 0.99007225036621])
  source.connect(shelf).connect(highPass).connect(context.destination)
  source.start()

  const [left, right] = channelsOf(await context.startRendering())
  const energyBefore = new Float64Array(left.length + 1)
  for (let index = 0; index < left.length; index++) {
    energyBefore[index + 1] = energyBefore[index] + left[index] ** 2 + right[index] ** 2
  }
  let loudest = 0
  for (let start = 0; start + window <= left.length; start += hop) {
    loudest = Math.max(loudest, energyBefore[start + window] - energyBefore[start])
  }
  return -0.691 + 10 * Math.log10(loudest / window)
}

/** The strongest pitch in the last quarter second, in semitones from A4, to a quarter of one. */
export function pitchOf(buffer: AudioBuffer): number {
  const samples = buffer.getChannelData(0).subarray(-RATE / 4)
  let strongest = { semitones: NaN, power: 0 }
  for (let semitones = -24; semitones <= 24; semitones += 0.25) {
    // Goertzel's recurrence gives the power at one frequency.
    const twiceCosine = 2 * Math.cos((2 * Math.PI * 440 * 2 ** (semitones / 12)) / RATE)
    let last = 0
    let previous = 0
    for (const sample of samples) {
      const next = sample + twiceCosine * last - previous
      previous = last
      last = next
    }
    const power = last ** 2 + previous ** 2 - twiceCosine * last * previous
    if (power > strongest.power) strongest = { semitones, power }
  }
  return strongest.semitones
}

/** The step from a loop's last sample to its first, as a share of the greatest step in the 50 ms before. */
export function seamOf(buffer: AudioBuffer): number {
  const shares = channelsOf(buffer).map((samples) => {
    const tail = samples.subarray(-RATE / 20)
    const steps = tail.subarray(1).map((sample, index) => Math.abs(sample - tail[index]))
    return Math.abs(samples[0] - tail[tail.length - 1]) / Math.max(...steps)
  })
  return Math.max(...shares)
}

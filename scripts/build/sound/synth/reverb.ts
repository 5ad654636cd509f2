import FFT from 'fft.js'
import { SAMPLE_RATE } from '../../../../renderer/common/sound/recording'
import { whiteNoise } from './nodes'

const HALL_SAMPLES = 1.6 * SAMPLE_RATE
const DELAY_SAMPLES = 0.018 * SAMPLE_RATE
/** The root mean square of the echoes. */
const HALL_LEVEL = 0.0023

const FFT_SIZE = 2 ** 18
const BLOCK = FFT_SIZE - HALL_SAMPLES

/** Complex numbers, with their real and imaginary parts in turn. */
const complexArray = () => new Float64Array(2 * FFT_SIZE)

/**
 * The spectrum of noise that dies away by 60 dB and darkens as it does. The left ear's is the real part and the right
 * ear's the imaginary, so that one convolution gives both.
 */
function hallSpectrum(fft: FFT): Float64Array {
  const echoes = complexArray()
  const next = whiteNoise(0x51ed270b)
  for (const ear of [0, 1]) {
    let smoothed = 0
    for (let index = Math.round(DELAY_SAMPLES); index < HALL_SAMPLES; index++) {
      const age = index / HALL_SAMPLES
      smoothed += (next() - smoothed) * (0.6 - 0.5 * age)
      echoes[2 * index + ear] = smoothed * Math.exp(-6.9 * age)
    }
  }
  const level = Math.sqrt(echoes.reduce((sum, sample) => sum + sample ** 2, 0) / (2 * HALL_SAMPLES))
  const spectrum = complexArray()
  fft.transform(spectrum, echoes)
  return spectrum.map((part) => (part * HALL_LEVEL) / level)
}

/** Made on first use, since most builds record nothing. */
let fft: FFT | undefined
let hall: Float64Array | undefined

function multiply(spectrum: Float64Array, by: Float64Array): void {
  for (let index = 0; index < spectrum.length; index += 2) {
    const real = spectrum[index] ?? 0
    const imaginary = spectrum[index + 1] ?? 0
    spectrum[index] = real * (by[index] ?? 0) - imaginary * (by[index + 1] ?? 0)
    spectrum[index + 1] = real * (by[index + 1] ?? 0) + imaginary * (by[index] ?? 0)
  }
}

/** Adds the hall's echoes of `send` to the two channels. */
export function addReverb(send: Float32Array, left: Float32Array, right: Float32Array): void {
  fft ??= new FFT(FFT_SIZE)
  hall ??= hallSpectrum(fft)
  const [signal, spectrum] = [complexArray(), complexArray()]
  for (let start = 0; start < send.length; start += BLOCK) {
    signal.fill(0)
    send.subarray(start, start + BLOCK).forEach((sample, index) => (signal[2 * index] = sample))
    fft.transform(spectrum, signal)
    multiply(spectrum, hall)
    fft.inverseTransform(signal, spectrum)
    for (let index = 0; index < FFT_SIZE && start + index < send.length; index++) {
      left[start + index] = (left[start + index] ?? 0) + (signal[2 * index] ?? 0)
      right[start + index] = (right[start + index] ?? 0) + (signal[2 * index + 1] ?? 0)
    }
  }
}

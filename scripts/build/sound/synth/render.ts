import { SAMPLE_RATE } from '../../../../renderer/common/sound/recording'
import { Filter } from './nodes'
import { addTo } from './param'
import { addReverb } from './reverb'
import type { Score } from './score'

const LOOP_TAIL_SECONDS = 2
const FADED_SHARE = 0.12

const samplesIn = (seconds: number) => Math.round(seconds * SAMPLE_RATE)

function fadeOut(samples: Float32Array): Float32Array {
  const fade = Math.round(Math.min(samples.length * FADED_SHARE, SAMPLE_RATE / 2))
  const tail = samples.subarray(-fade)
  tail.set(tail.map((sample, index) => sample * (1 - (index + 1) / fade) ** 2))
  return samples
}

/** The left and right channels of a score. */
export function render({ seconds, loops, channels }: Score): Float32Array[] {
  const silence = () => new Float32Array(samplesIn(seconds + (loops ? LOOP_TAIL_SECONDS : 0)))
  const [left, right, send] = [silence(), silence(), silence()]
  for (const { level, pan, wet, notes } of channels) {
    const mixed = silence()
    for (const { node, start, end } of notes) {
      addTo(mixed.subarray(samplesIn(start)), node.render({ start, length: samplesIn(end - start) }))
    }
    const angle = ((pan + 1) * Math.PI) / 4
    addTo(left, mixed, level * Math.cos(angle))
    addTo(right, mixed, level * Math.sin(angle))
    addTo(send, mixed, level * wet * Math.SQRT1_2)
  }
  addReverb(new Filter('highpass', 220, -3).apply(send), left, right)

  return [left, right].map((samples) => {
    // Rumble and DC would only use up headroom.
    fadeOut(new Filter('highpass', 35, -3).apply(samples))
    // What rings past the end of a loop is mixed into its beginning, so that it has no gap.
    return addTo(samples.subarray(0, samplesIn(seconds)), samples.subarray(samplesIn(seconds)))
  })
}

import { expect, it } from 'vitest'
import { pad, unpad } from './padding'

const SOUND = Float32Array.from({ length: 6000 }, (_, index) => Math.sin(index / 7))

function shifted(samples: Float32Array, by: number): Float32Array {
  return by < 0 ? samples.slice(-by) : Float32Array.from([...new Float32Array(by), ...samples])
}

it.each([-2112, 0, 1105, 2257])('cuts out the very sound that was padded, from a decoder %i samples late', (delay) => {
  for (const loops of [false, true])
    expect(unpad(shifted(pad(SOUND, loops), delay), SOUND.length, loops)).toEqual(SOUND)
})

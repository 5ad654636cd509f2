import fc from 'fast-check'
import { expect, test } from 'vitest'
import { luminanceOf, stageColours, USUAL_COLOURS } from './palette'

const contrast = (light, dark) => (luminanceOf(light) + 0.05) / (luminanceOf(dark) + 0.05)
const colour = fc.integer({ min: 0, max: 0xffffff }).map((number) => `#${number.toString(16).padStart(6, '0')}`)

test('whichever two colours are chosen, white is read on the key and the accent on a panel', () => {
  const property = fc.property(colour, colour, (...chosen) => {
    const { key, accent } = stageColours({ key: chosen[0], accent: chosen[1] })
    expect(`${key}${accent}`).toMatch(/^(#[\da-f]{6}){2}$/)
    expect(contrast('#ffffff', key)).toBeGreaterThan(5)
    // The lightest panel that themes.css mixes from such a key is as light as this grey.
    expect(contrast(accent, '#383838')).toBeGreaterThan(4.5)
  })
  fc.assert(property, {
    seed: 1,
    examples: [
      ['#000000', '#000000'],
      ['#ffffff', '#ffffff'],
      ['#ffff00', '#0000ff'],
    ],
  })
})

test('colours that will do are left alone, and navy stays blue', () => {
  expect(stageColours(USUAL_COLOURS)).toEqual(USUAL_COLOURS)
  expect(stageColours({ key: '#12294b', accent: '#ffffff' }).key).toBe('#264b82')
})

test('a light set and dark highlights change places, so that yellow stays yellow', () => {
  expect(stageColours({ key: '#ffdd00', accent: '#12294b' })).toEqual({ key: '#264b82', accent: '#ffdd00' })
})

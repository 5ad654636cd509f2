import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../app/testing/test-app'
import { loadLibrary } from './library'

test.each([
  ['wheels/round-2.json', (wheel) => wheel.wedges.pop(), /round-2.json: wedges: A wheel has 24 wedges/],
  ['wheels/round-1.json', (wheel) => (wheel.wedges[0] = -5), /round-1.json: wedges.0/],
  ['presets/tv.json', (preset) => (preset.rules.bonusSecond = 5), /tv.json: rules: .*bonusSecond/],
  ['presets/tv.json', (preset) => (preset.rundown = 'long'), /long.json: there is no such file/],
  [
    'rundowns/classic.json',
    ({ segments }) => segments.pop(),
    /classic.json: segments.13: a rundown ends with its only finale/,
  ],
  ['rundowns/classic.json', ({ segments }) => segments.splice(1, 1), /"toss-up-1" is no earlier toss-up/],
  ['rundowns/simple.json', ({ segments }) => (segments[7].id = 'break-1'), /the id "break-1" is used twice/],
  ['prizes.json', (stock) => (stock.cars = []), /prizes.json: cars/],
  ['prizes.json', (stock) => stock.envelopes.pop(), /there are 24 envelopes/],
  ['alphabets.json', ([alphabet]) => (alphabet.vowels += 'Å'), /Every vowel must be one of the letters/],
  [
    'puzzles/general.json',
    ({ puzzles }) => (puzzles[2].answer = 'X'.repeat(15)),
    /puzzle 3 of .*general.json: its answer does not fit/,
  ],
])('a fault in %s is named (%#)', (file, spoil, message) => {
  const root = scratchFolder()
  cpSync('data', root, { recursive: true })
  const json = JSON.parse(readFileSync(join(root, file), 'utf8'))
  spoil(json)
  writeFileSync(join(root, file), JSON.stringify(json))
  expect(() => loadLibrary(root)).toThrow(message)
})

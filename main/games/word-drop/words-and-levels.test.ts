import { cuss } from 'cuss'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../app/testing/test-app'
import { readLevel } from '../../content/catalog/level-file'
import { COMMON_WORDS } from './common-words'

const known = (words) => words.split(/\s+/).filter((word) => COMMON_WORDS.has(word.toUpperCase()))

test('the dictionary holds common words in both spellings, and innocent words that look rude', () => {
  const words = `cat the zoo quiz colour color jumped wolves assess class butter cocktail cockpit grape raps spices spit
    shatter tests peer title titter therapist prickly shaggy raccoon tycoon pudding gay lesbian black god nip jig
    and assist cafe eclair app maths hump dopey hello buttery button ref doc retardant stripped`
  expect(known(words)).toEqual(words.split(/\s+/))
  expect(COMMON_WORDS.size).toBeGreaterThan(60_000)
  expect([...COMMON_WORDS].filter((word) => !/^[A-Z]{3,}$/.test(word))).toEqual([])
})

test('no slur or obscenity is a word, in any form, and no abbreviation or noise', () => {
  const words = `ass asses fuck fucked fuckers shit shittiest cunts bitchy pissed tits dicks cock wank twat slutty whores
    fag faggots dykes coon gooks chinks nigger niggaz wetbacks squaws gypped retarded spastic rapes raping porn
    pornographic masturbation necrophilia labia
    striptease hermaphrodite transvestism retardation gimpy pederast humping poop peed hell hells butt butts bum hes mys pis brr nth ems ifs pwn mkay`
  expect(known(words)).toEqual([])
})

test('of the words that are rated most likely to offend, only these everyday ones are left', () => {
  expect(
    known(
      Object.keys(cuss)
        .filter((word) => cuss[word] === 2 && !word.includes(' '))
        .join(' '),
    ).join(' '),
  ).toBe(
    'beanbag beanbags bong booty bung chug chugs chunky cocky dipstick dumb flange gables hobo jig jigger jiggers jigs ' +
      'kumquat limy looser loser muff niggle niggled niggles niggling nip pansies pansy sooty spit stringer sucker tang ' +
      'tinker tinkers welfare whiz yank yanks',
  )
})

test.each([
  [{ words: ['cat'] }, /words.0: a word is written in the capitals A to Z/],
  [{ words: ['CAT', 'CAT'] }, /CAT is listed twice/],
  [{ words: ['SHE', 'SHEEP'] }, /SHEEP would be lost to SHE/],
  [{ words: ['ELEPHANT'] }, /ELEPHANT is wider than the well/],
  [{ shortest: 4 }, /CAT is shorter than the shortest word, 4 letters/],
  [{ goal: { word: 'YAK' } }, /the goal, YAK, is not among them/],
  [{ goal: { count: 0 } }, /goal/],
  [{ stepMs: 0 }, /stepMs/],
  [{ speed: 2 }, /speed/],
])('a level with %j is refused by name', (changes, message) => {
  const path = join(scratchFolder(), 'spoilt.json')
  writeFileSync(
    path,
    JSON.stringify({ ...JSON.parse(readFileSync('data/levels/3-short-animals.json', 'utf8')), ...changes }),
  )
  expect(() => readLevel(path)).toThrow(message)
  expect(() => readLevel(path)).toThrow('spoilt.json')
})

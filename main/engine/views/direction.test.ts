import { expect, test } from 'vitest'
import { english } from '../testing/built-in'
import { Game } from '../testing/game'
import { cuesFor } from './cues'
import { isAsking } from './narration'

test.each([
  ['tv', 'jump toss-up-1', 'toss-up'],
  ['tv', 'jump bonus', 'toss-up'],
  ['tv', 'jump round-1', 'round'],
  ['classic', 'jump round-4', 'final-spin'],
])('under %s, the card after "%s" is lit as %s', (preset, script, mode) => {
  expect(new Game(preset).play(script).facts.scene).toMatchObject({ kind: 'card', mode })
})

const sweep = ['toss-up-3', 'toss-up-4', 'toss-up-5'].map((id) => `${id}, Bo answers right`).join(', ')

test.each([
  ['round-1, $600, T, solve right', undefined],
  ['round-1, Wild, T, solve right', undefined],
  ['round-1, Prize, T, solve right', ['A week in Lisbon']],
  ['round-1, Prize, T, pass-turn, solve right', undefined],
  ['give Ann half-car, round-1, give Ann half-car, solve right', ['A camper van']],
  [sweep, ['$4,000']],
])('after "%s" the solve names the prizes %j', (script, prizes) => {
  const { events, show } = new Game(script === sweep ? 'tv' : 'classic').play(script)
  expect(cuesFor(events, show, english).find(({ kind }) => kind === 'solve').prizes).toEqual(prizes)
})

test.each([
  ['round-1, Wild, T', /^\d T's × \$500 = \$[\d,]+\.$/],
  ['round-1, Prize, T, pass-turn, solve right', /^Ann gets \$2,000\. Cy gets \$1,000\. Ann [^.]*\.$/],
  ['round-1, $600, T, solve right', /^Bo gets \$2,000\. Cy gets \$1,000\.$/],
  [sweep, /^$/],
])('after "%s" the caption says only what the picture does not', (script, aside) => {
  const { events, show } = new Game(script === sweep ? 'tv' : 'classic').play(script)
  const cue = cuesFor(events, show, english).find(({ kind }) => kind === 'solve' || kind === 'token')
  expect(cue.aside ?? '').toMatch(aside)
})

test.each([
  ['round-2, Mystery', false],
  ['round-2, Mystery, N', true],
  ['round-2, Mystery, N, decline', false],
  ['round-3, Express, B', true],
])('after "%s", that the line asks is %s', (script, expected) => {
  expect(isAsking(new Game('tv').play(script).show)).toBe(expected)
})

import { expect, test } from 'vitest'
import { Game } from '../../testing/game'

const FIRST = 'Bo has $500, Cy has $200, jump break-1'

test.each([
  ['the start of the show', FIRST, ['Bo 1 $0', 'Cy 1 $0', 'Ann 1 $0']],
  ['the break before', `${FIRST}, go-on, Ann has $900, jump break-2`, ['Ann 3 $0', 'Bo 1 $500', 'Cy 2 $200']],
  ['the end of that break', `${FIRST}, Cy has $600, jump break-2`, ['Cy 1 $600', 'Bo 2 $500', 'Ann 3 $0']],
  [
    'those who are still here',
    `${FIRST}, go-on, remove Bo, add Di, jump break-2`,
    ['Cy 1 $200', 'Ann 2 $0', 'Di 2 $0'],
  ],
])('standings are compared with %s', (_title, script, expected) => {
  const { standings } = new Game('classic').play(script).facts.scene
  expect(standings.map(({ name, before }) => `${name} ${before.rank} $${before.total}`)).toEqual(expected)
})

import { LEVELS } from '@shared/seat-options'
import { expect, test } from 'vitest'
import { standingsOf } from '../../../main/engine/core/seats'
import { computerShow } from '../../../main/engine/testing/computer-show'
import { sized } from '../size'

const SHOWS = sized(200, 80)

// A ten-minute show has one round, so it is too much a matter of luck. docs/rules.md has these figures.
test(`over ${SHOWS} shows, sharp beats fair and fair beats easy`, () => {
  const results = Array.from({ length: SHOWS }, (_, seed) => {
    const seated = LEVELS.map((_, seat) => LEVELS[(seat + seed) % 3])
    return standingsOf(computerShow('classic', '30-minute', seated, seed)).map(({ name }) => name.split(' ')[0])
  })
  const timesAhead = (better, worse) => results.filter((order) => order.indexOf(better) < order.indexOf(worse)).length
  const ahead = [timesAhead('sharp', 'fair'), timesAhead('fair', 'easy')]
  const wins = LEVELS.map((level) => `${level} ${results.filter(([winner]) => winner === level).length}`)
  console.log(`Wins: ${wins.join(', ')}. Sharp ahead of fair: ${ahead[0]}. Fair ahead of easy: ${ahead[1]}.`)
  expect(Math.min(...ahead) / SHOWS).toBeGreaterThan(0.65)
})

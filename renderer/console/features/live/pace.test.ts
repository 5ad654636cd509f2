import { expect, test } from 'vitest'
import { minutesAhead, nextTimeAt } from './pace'

const MINUTE = 60_000

test.each([
  [0, 10],
  [4, 10],
  [15, 0],
])('%d minutes into a long puzzle, the show is %d ahead', (minutes, ahead) => {
  const pace = { endTime: 30 * MINUTE, neededMs: 20 * MINUTE, leastMs: 15 * MINUTE, remedy: null }
  expect(minutesAhead(pace, 0, minutes * MINUTE)).toBe(ahead)
})

test.each([
  ['23:45', 10, 23],
  ['00:30', 11, 0],
  ['22:00', 10, 22],
])('at half past ten at night, %s is on day %d', (typed, day, hour) => {
  const time = new Date(nextTimeAt(typed, new Date(2030, 5, 10, 22, 30).getTime()))
  expect([time.getDate(), time.getHours()]).toEqual([day, hour])
})

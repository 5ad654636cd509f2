import { expect, test } from 'vitest'
import { screenFor } from './screen-for'

const OPEN = { puzzle: { state: 'open' }, top: [], isOver: false }
const CLOSED = { ...OPEN, puzzle: { state: 'closed' } }
const QUIET = { ...OPEN, puzzle: null }
const [GUESSES, BUZZES] = [{ buzzesInstead: false }, { buzzesInstead: true }]
const turn = (canSpin, allowed) => ({ canSpin, letters: [{ allowed }] })

test.each([
  ['idle', {}, 'buzzer'],
  ['idle', { room: OPEN, guest: null }, 'buzzer'],
  ['idle', { room: OPEN, guest: BUZZES }, 'buzzer'],
  ['idle', { room: OPEN, guest: GUESSES }, 'guest'],
  ['benched', { room: QUIET, guest: GUESSES }, 'buzzer'],
  ['benched', { room: { ...QUIET, top: [{}] }, guest: GUESSES }, 'guest'],
  ['idle', { room: QUIET, guest: { ...BUZZES, isDrawn: true } }, 'guest'],
  ['armed', { room: OPEN, guest: GUESSES }, 'guest'],
  ['armed', { room: CLOSED, guest: GUESSES }, 'buzzer'],
  ['armed', { room: OPEN, guest: BUZZES }, 'buzzer'],
  ['won', { room: OPEN, guest: GUESSES }, 'buzzer'],
  ['check', { room: OPEN, guest: GUESSES }, 'buzzer'],
  ['turn', { turn: turn(true, false) }, 'turn'],
  ['turn', { room: OPEN, guest: GUESSES, turn: turn(false, true) }, 'turn'],
  ['turn', { turn: turn(false, false) }, 'buzzer'],
])('a seated phone that is %s, with %j, shows the %s screen', (button, view, screen) => {
  expect(screenFor({ you: { state: 'seated', button }, ...view })).toBe(screen)
})

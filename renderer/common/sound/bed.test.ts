import { expect, it } from 'vitest'
import { bedFor } from './bed'
import { SCENES, showing, spinning, viewOf } from './testing/views'

const puzzle = (change: object) => showing({ ...SCENES.puzzle, ...change })

it.each([
  ['a round', viewOf('puzzle'), 'bed'],
  ['a spin', spinning(2000), 'bed'],
  ['an Express run', puzzle({ mode: 'express' }), 'express-bed'],
  ['the Final Spin', puzzle({ mode: 'final-spin' }), 'final-spin-bed'],
  ['the bonus round', puzzle({ mode: 'bonus' }), 'bonus-bed'],
  ['Everyone plays', puzzle({ mode: 'everyone' }), 'everyone-bed'],
  ['a break', viewOf('standings', { name: 'break' }), 'break-bed'],
])('%s has its bed', (_, view, clip) => {
  expect(bedFor(view)).toBe(clip)
})

it.each([
  ['a blank board', viewOf('blank')],
  ['a pause', viewOf('puzzle', { name: 'turn', running: false })],
  ['the title', viewOf('title')],
  ['a card', viewOf('card')],
  ['a toss-up', puzzle({ mode: 'toss-up' })],
  ['a solved puzzle', puzzle({ outcome: 'solved' })],
  ['the bonus clock', viewOf('puzzle', { name: 'bonus' })],
  ['a sealed envelope', showing({ kind: 'sealed-envelope', seatId: 0, won: true })],
])('%s has no bed', (_, view) => {
  expect(bedFor(view)).toBeNull()
})

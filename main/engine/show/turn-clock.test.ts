import { expect, test } from 'vitest'
import { Game } from '../testing/game'

/** Plays `before`, lets `elapsedMs` pass on a ten-second turn clock, then plays `after`. */
function timed(before, elapsedMs, after = '') {
  const game = new Game('tv')
  game.sources.turnSeconds = 10
  game.play(before)
  if (elapsedMs > 0) game.send({ type: 'tick', elapsedMs })
  return game.play(after).facts
}

test.each([
  ['starts with the turn', 'round-1', 0, '', '10s running'],
  ['starts again for the letter', 'round-1', 4000, '$600', '10s running'],
  ['starts again after a hit', 'round-1, $600', 4000, 'T', '10s running'],
  ['starts again for the next contestant', 'round-1, $600', 10_000, 'Z', '10s running'],
  ['starts again for each letter on the Express', 'round-3, Express, T, accept', 4000, 'N', '10s running'],
  ['is held by the judge', 'round-1', 4000, 'solve', '6s stopped'],
  ['runs on after a never-mind', 'round-1', 4000, 'solve, never-mind', '6s running'],
  ['is put away by a solve', 'round-1', 4000, 'solve, right', null],
  ["does not time the host's Final Spin", 'round-4', 0, '', null],
])('the turn clock %s', (_what, before, elapsedMs, after, clock) => {
  expect(timed(before, elapsedMs, after)).toMatchObject({ refused: null, clock })
})

test('at zero it only sounds, and the prompt offers the pass', () => {
  expect(timed('round-1, $600', 10_000)).toMatchObject({
    turn: 'Ann',
    phase: 'landed',
    cues: ['time-up'],
    hint: 'Their time is up. Pass the turn, or let them play on.',
    actions: ['Ctrl+T: Pass the turn'],
  })
})

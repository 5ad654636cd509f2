import { expect, onTestFinished, test, vi } from 'vitest'
import { RoundTrips } from './round-trips'
import { TestServer } from './testing/test-server'

/** Ann's phone is 60 ms away and Bo's 20. Cy has a key. Time stands still from the start of the tiles. */
async function tossUp() {
  const server = await TestServer.open()
  const [ann, bo] = [await server.phone('Ann'), await server.phone('Bo')]
  server.timeTrips('Ann', 120)
  server.timeTrips('Bo', 40)
  const now = performance.now()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  // The sockets' rate limits must not see time run backwards.
  vi.advanceTimersByTime(Math.ceil(now))
  onTestFinished(() => void vi.useRealTimers())
  const press = {
    Ann: () => ann.send({ type: 'press' }),
    Bo: () => bo.send({ type: 'press' }),
    Cy: () => server.key('Digit3', '3'),
  }
  const buzzed = () => server.board.podiums.find(({ status }) => status === 'buzzed')?.name ?? null
  return { server: server.runTossUp(), press, buzzed, ann }
}

test.each([
  [[], 0],
  [[41], 20],
  [[20, 900, 30], 15],
  [[20, 60], 20],
  [[400, 400], 75],
  [[...Array(20).fill(140), ...Array(5).fill(10)], 5],
])('round trips of %j give an allowance of %i ms', (times, allowance) => {
  const trips = new RoundTrips()
  for (const ms of times) trips.add(ms)
  expect(trips.allowanceMs).toBe(allowance)
})

test.each([
  ['Cy', 59, 'Ann', 'Ann'],
  ['Cy', 19, 'Bo', 'Bo'],
  ['Cy', 21, 'Bo', 'Cy'],
  ['Bo', 39, 'Ann', 'Ann'],
  ['Bo', 41, 'Ann', 'Bo'],
  ['Ann', 1, 'Cy', 'Ann'],
])('%s arrives %i ms before %s, and %s wins', async (first, gap, second, winner) => {
  const { press, buzzed } = await tossUp()
  await press[first]()
  vi.advanceTimersByTime(gap)
  await press[second]()
  expect(buzzed()).toBeNull()
  vi.advanceTimersByTime(60 - gap)
  expect(buzzed()).toBe(winner)
})

test('the first arrival stops the tiles', async () => {
  const { server, press } = await tossUp()
  vi.advanceTimersByTime(990)
  await press.Cy()
  vi.advanceTimersByTime(500)
  expect([server.board.scene.tiles.filter(({ shown }) => shown), server.board.clock.leftMs]).toEqual([[], 10])
})

test('the wait is for armed phones only, and with none there is no wait', async () => {
  const { server, press, buzzed } = await tossUp()
  const lockOut = (seatId) => server.play({ type: 'buzz', seatId }, { type: 'judge', verdict: 'wrong' })
  lockOut(0)
  await press.Bo()
  vi.advanceTimersByTime(20)
  expect(buzzed()).toBe('Bo')
  server.play({ type: 'judge', verdict: 'wrong' })
  await press.Cy()
  expect(buzzed()).toBe('Cy')
})

test('a host who acts during the wait is obeyed, and the clock goes on', async () => {
  const { server, press, buzzed } = await tossUp()
  await press.Cy()
  server.play({ type: 'buzz', seatId: 2 }, { type: 'judge', verdict: 'wrong' })
  vi.advanceTimersByTime(1060)
  expect([buzzed(), server.board.scene.tiles.filter(({ shown }) => shown).length]).toEqual([null, 1])
})

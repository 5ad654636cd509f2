import { expect, test, vi } from 'vitest'
import { TestApp } from '../app/testing/test-app'

const TABLET = { page: 1 }

const inBreak = () => {
  const studio = TestApp.withShow()
  return studio.play({ type: 'jump', segment: studio.view.show.rundown.findIndex(({ name }) => name === 'Break') })
}

test.each([[{ type: 'blank' }], [{ type: 'test-card' }], [{ type: 'check-buzzers', names: [] }]])(
  'a countdown waits under %j and then goes on, but a toss-up waits for the host',
  (command) => {
    function coverAWhile(studio) {
      for (const on of [true, false]) {
        studio.send({ ...command, on })
        vi.advanceTimersByTime(5000)
      }
      return studio.board.clock
    }
    const studio = inBreak().play({ type: 'start-countdown', seconds: 60 })
    expect(coverAWhile(studio)).toMatchObject({ running: true, leftMs: 55_000 })
    studio.send({ type: 'pause', on: true })
    expect(coverAWhile(studio)).toMatchObject({ running: false, leftMs: 55_000 })
    expect(coverAWhile(TestApp.withShow().runTossUp())).toMatchObject({ running: false, leftMs: 1000 })
  },
)

test('a page ends only the test card or the buzzer check that it began', () => {
  const studio = TestApp.withShow()
  const releaseAll = (sender) => {
    for (const what of ['test-card', 'buzzers']) studio.app.router.dispatch({ type: 'release', what }, sender)
    return studio.board.scene.kind
  }
  studio.app.router.dispatch({ type: 'test-card', on: true }, TABLET)
  expect(releaseAll()).toBe('test-card')
  studio.send({ type: 'check-buzzers', on: true, names: [] })
  expect([releaseAll(TABLET), releaseAll()]).toEqual(['buzzer-check', 'title'])
})

test('Word Drop waits for the page that is playing it, and outlasts a refused rematch', async () => {
  const studio = inBreak()
  studio.send({ type: 'open-game', game: 'word-drop' })
  await vi.waitUntil(() => !studio.view.game.scene.choices[0].locked, { timeout: 60_000 })
  while (studio.view.game.scene.page.status !== 'playing')
    studio.send({ type: 'word-drop', move: { type: 'press', button: 'confirm' } })

  studio.app.router.dispatch({ type: 'release', what: 'game' }, TABLET)
  expect(studio.send({ type: 'rematch' }).message).toBe('A rematch starts from the finale.')
  expect(studio.view.game.scene.page.status).toBe('playing')
  studio.app.greet('console')
  expect(studio.view.game.scene.page.status).toBe('paused')
})

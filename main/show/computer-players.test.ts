import { expect, test, vi } from 'vitest'
import { packOf, TestApp, useFakeTime } from '../app/testing/test-app'

/** Robo has the turn in a round. */
async function robosTurn() {
  useFakeTime()
  const app = new TestApp({ pack: packOf('PRETTY LITTLE THINGS') })
  app.send({
    type: 'new-show',
    names: ['Ann', 'Robo'],
    computers: [null, 'sharp'],
    helps: [['free-vowels']],
    preset: 'classic',
  })
  await vi.dynamicImportSettled()
  return app.openRound().play('pass-turn')
}

test('a computer pauses as a person would, and then plays', async () => {
  const app = await robosTurn()
  expect([app.heading, app.view.show.prompt.actions]).toEqual(['Robo is thinking', []])
  vi.advanceTimersByTime(1200)
  expect(app.view.show.undo).toBe('Pass the turn')
  vi.advanceTimersByTime(1300)
  expect(app.view.show.undo).toBe('Spin')
})

test('its step can be undone, and it then waits for the host', async () => {
  const app = await robosTurn()
  vi.advanceTimersByTime(2500)
  app.play('undo')
  vi.advanceTimersByTime(60_000)
  expect(app.view.show).toMatchObject({ undo: 'Pass the turn', redo: 'Spin', paused: true })
  app.send({ type: 'pause', on: false })
  vi.advanceTimersByTime(2500)
  expect(app.view.show.undo).toBe('Spin')
})

test.each([
  ['a blank board', (app) => (app.send({ type: 'blank', on: true }), app)],
  ['a pause', (app) => (app.send({ type: 'pause', on: true }), app)],
  ['a restart', (app) => app.restarted()],
])('it waits through %s', async (_what, interrupt) => {
  const app = interrupt(await robosTurn())
  vi.advanceTimersByTime(60_000)
  expect(app.view.show).toMatchObject({ undo: 'Pass the turn', paused: true })
})

test('it buzzes in a toss-up and solves it, and its buzzer is nobody else’s', async () => {
  const app = (await robosTurn()).play({ type: 'jump', segment: 1 }, 'show-puzzle', 'start-tiles')
  app.send({ type: 'press-buzzer', place: 1 })
  expect(app.view.show.undo).toBe('Start the tiles')
  vi.advanceTimersByTime(30_000)
  expect([app.heading, app.view.show.overrule]).toEqual(['Robo solved it', null])
})

test('a rematch keeps the computers and the helps, and set-up remembers only the people', async () => {
  const app = (await robosTurn()).play('end-show')
  app.send({ type: 'rematch' })
  expect(app.view.show.seats).toMatchObject([
    { helps: ['free-vowels'], computer: null },
    { helps: [], computer: 'sharp' },
  ])
  expect(app.view.home.names).toEqual(['Ann'])
})

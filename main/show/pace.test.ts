import { expect, test, vi } from 'vitest'
import { TestApp } from '../app/testing/test-app'
import { TestEditor } from '../content/testing/test-editor'

const MINUTE = 60_000
const RIGHT = ['solve', { type: 'judge', verdict: 'right' }]

function timed() {
  const app = TestApp.withShow()
  expect(app.view.show.pace).toBeNull()
  app.send({ type: 'set-end-time', time: 5 })
  return app
}

/** What the rest is expected to take, after a first round of this many minutes. */
function neededAfter(minutes) {
  const app = timed().openRound()
  vi.advanceTimersByTime(minutes * MINUTE)
  app.play(...RIGHT, 'go-on')
  return [app, app.restarted()].map(({ view }) => Math.round(view.show.pace.neededMs / MINUTE))
}

test('what is left goes by the show’s own pace, after a restart too', () => {
  // Four breaks, the finale, and 20 minutes of puzzles. A round that takes 16 for 5.5 doubles those.
  expect(neededAfter(5.5)).toEqual([37, 37])
  expect(neededAfter(16)).toEqual([57, 57])
})

test('a segment that was skipped says nothing of the pace', () => {
  expect(neededAfter(0)).toEqual([37, 37])
})

test('each remedy is one step that the rules allow, and the end time outlives an undo', () => {
  const app = timed()
  const take = () => {
    const { label, command } = app.view.show.pace.remedy
    app.play(command)
    return [label, app.heading]
  }
  expect(take()).toEqual(['Skip Toss-up', 'Meet Ann'])
  expect(app.view.show.pace.remedy).toBeNull()
  app.play({ type: 'jump', segment: 3 })
  expect(take()).toEqual(['Skip Toss-up', 'Round 1'])
  app.play('show-puzzle')
  expect(take()).toEqual(['Call the Final Spin', 'Final Spin'])
  expect(app.view.show.pace.remedy).toBeNull()
  expect(app.play('undo').view.show.pace.endTime).toBe(5)
})

test('an estimate grows with the seats', () => {
  const app = new TestEditor()
  expect([undefined, 3, 12].map((seats) => app.ask('check', { preset: 'classic', seats }).minutes)).toEqual([
    48, 48, 67,
  ])
})

test('the free timer runs over any step, sounds at zero and goes', () => {
  const app = TestApp.withShow()
  app.send({ type: 'set-timer', seconds: 10 })
  vi.advanceTimersByTime(4000)
  expect(app.play('go-on', 'undo').board.timer).toEqual({ lengthMs: 10_000, leftMs: 6000, running: true })
  vi.advanceTimersByTime(6000)
  expect([app.board.timer.leftMs, app.view.sound.asked]).toEqual([0, { sound: 'time-up', count: 1 }])
  vi.advanceTimersByTime(4000)
  expect(app.board.timer).toBeUndefined()
})

test('a sound is no step, and tells the board nothing, so it cuts no shot short', () => {
  const app = TestApp.withShow()
    .openRound()
    .play(...RIGHT)
  const [{ step }, sent] = [app.view.show, app.boardMessages.length]
  for (const sound of ['applause', 'applause']) app.send({ type: 'play-sound', sound })
  expect([app.view.sound.asked, app.view.show.step, app.boardMessages.length]).toEqual([
    { sound: 'applause', count: 2 },
    step,
    sent,
  ])
})

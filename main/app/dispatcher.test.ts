import { expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder, TestApp, useFakeTime } from './testing/test-app'

test.each([
  ['a timer', () => vi.advanceTimersByTime(1000)],
  ['a buzzer', (studio) => expect(studio.key('Digit1', '1')).toBe(true)],
])('a fault at %s is shown to the host at once, and is not thrown', (_input, cause) => {
  useFakeTime()
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => logged.mockRestore())
  const studio = new TestApp({ players: ['Ann', 'Bo'] }, scratchFolder(), {}, { log() {} }).runTossUp()
  vi.spyOn(studio.app.shows.live.history, 'record').mockImplementationOnce(() => {
    throw new Error('a bad rule')
  })
  cause(studio)
  expect(studio.view.notices).toMatchObject([{ text: 'Something went wrong, and the show goes on: a bad rule' }])
  expect(logged).toHaveBeenCalledOnce()
})

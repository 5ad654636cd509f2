import { expect, test } from 'vitest'
import { StepQueue } from './step-queue'

/** A server whose answers arrive later than the next tap. */
function slowShow() {
  const show = { step: 4, taken: [] }
  const queue = new StepQueue(
    async ({ at, type, command }) => {
      await Promise.resolve()
      if (at !== show.step) return { refused: 'stale', message: 'The show has moved on.' }
      show.step++
      show.taken.push(command?.letter ?? type)
      return null
    },
    () => show.step,
  )
  const call = (letter) => queue.send({ type: 'step', at: 4, command: { type: 'call-letter', letter } })
  return { show, queue, call }
}

test('three quick taps are three steps, in order', async () => {
  const { show, call } = slowShow()
  expect(await Promise.all([call('C'), call('D'), call('M')])).toEqual([null, null, null])
  expect(show.taken).toEqual(['C', 'D', 'M'])
})

test('a double tap acts once', async () => {
  const { show, call } = slowShow()
  await Promise.all([call('C'), call('C')])
  expect(show.taken).toEqual(['C'])
})

test('undo twice goes back twice', async () => {
  const { show, queue } = slowShow()
  await Promise.all([queue.send({ type: 'undo', at: 4 }), queue.send({ type: 'undo', at: 4 })])
  expect(show.taken).toEqual(['undo', 'undo'])
})

test('taps that a buzz has overtaken are all refused', async () => {
  const { show, call } = slowShow()
  show.step++
  expect(await Promise.all([call('C'), call('D')])).toMatchObject([{ refused: 'stale' }, { refused: 'stale' }])
  expect(show.taken).toEqual([])
})

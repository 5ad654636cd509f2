import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { fromBuffer } from 'osc-min'
import { expect, onTestFinished, test, vi } from 'vitest'
import { TestApp } from '../app/testing/test-app'

/** A lighting desk on loopback. `heard` sends a mark of its own and waits for it, so that nothing is still on its way. */
async function withDesk(crew = {}) {
  const socket = createSocket('udp4').bind(0, '127.0.0.1')
  await once(socket, 'listening')
  const app = TestApp.withShow()
  onTestFinished(() => {
    app.app.close()
    socket.close()
  })
  const messages = []
  socket.on('message', (bytes) => {
    const { address, args } = fromBuffer(bytes)
    messages.push([address, ...args.map(({ value }) => value)])
  })
  const set = (changes) => app.send({ type: 'set-crew', crew: changes })
  expect(set({ port: socket.address().port, ...crew })).toBeNull()
  async function heard() {
    const {
      on,
      messages: { spin },
    } = app.view.crew
    set({ on: true, messages: { spin: '/mark' } })
    app.send({ type: 'test-crew', moment: 'spin' })
    while (messages.at(-1)?.[0] !== '/mark') await once(socket, 'message')
    set({ on, messages: { spin } })
    return messages.splice(0).slice(0, -1)
  }
  return { app, heard, set }
}

test('nothing is sent until it is turned on', async () => {
  const { app, heard } = await withDesk()
  expect(app.view.crew.on).toBe(false)
  app.openRound().play('spin')
  expect(app.send({ type: 'test-crew', moment: 'spin' }).message).toBe('Turn the cues on first.')
  expect(await heard()).toEqual([])
})

test('each moment is sent as the board shows it, and an undo sends nothing', async () => {
  const { app, heard } = await withDesk({ on: true })
  app.runTossUp().play({ type: 'buzz', seatId: 1 }, { type: 'judge', verdict: 'right' })
  expect(await heard()).toEqual([['/wheelhouse/segment', 2], ['/wheelhouse/buzz/2']])
  vi.advanceTimersByTime(1900)
  expect(await heard()).toEqual([['/wheelhouse/solve', 2]])

  app.openRound()
  const position = app.view.show.wheel.findIndex(({ kind }) => kind === 'bankrupt')
  app.play({ type: 'enter-wedge', position, third: 1 }, 'spin')
  expect(await heard()).toEqual([['/wheelhouse/segment', 5], ['/wheelhouse/bankrupt', 2], ['/wheelhouse/spin']])
  app.play('undo', 'solve', { type: 'judge', verdict: 'right' }, 'undo', 'undo', 'undo', 'undo', 'undo')
  vi.advanceTimersByTime(5000)
  expect(await heard()).toEqual([])
})

test('a message has typed arguments, and a bad one is refused by its cause', async () => {
  const { app, heard, set } = await withDesk({ on: true, messages: { solve: '/eos/cmd 3 -0.5 "Go To Cue" on{seat}' } })
  app.send({ type: 'test-crew', moment: 'solve' })
  expect(await heard()).toEqual([['/eos/cmd', 3, -0.5, 'Go To Cue', 'on1']])
  expect(set({ messages: { spin: 'cue 1' } }).message).toContain('begins with its address')
  expect(set({ address: 'desk.local' }).message).toContain('an address such as')
})

import { expect, onTestFinished, test, vi } from 'vitest'
import { packOf, TestApp } from '../app/testing/test-app'
import { TestServer, THREE } from './testing/test-server'

const hinted = (answer, hint, note) => {
  const pack = packOf(answer)
  return { ...pack, puzzles: [{ ...pack.puzzles[0], hint, note }] }
}

test('nothing sent to a page on one screen depends on the hidden letters, the hint or the note', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now())
  onTestFinished(() => clock.mockRestore())
  async function showsWith(pack) {
    const server = await TestServer.open({ ...THREE, pack })
    server.openRound()
    const page = await server.connect('host', 'one-screen=1')
    await page.send({ type: 'peek', on: true })
    server.play({ type: 'enter-cash', value: 500 }, { type: 'call-letter', letter: 'T' }, 'solve')
    server.play({ type: 'judge-typed', solution: 'Tot' }, 'undo')
    await page.latest()
    expect(page.view).toMatchObject({ oneScreen: 'on', mask: 'on' })
    expect(server.view.show.puzzle.note).toBe(pack.puzzles[0].note)
    return page.frames
      .filter(({ type }) => type === 'view')
      .map(({ view: { show, board }, cues }) => ({ show, board, cues }))
  }
  expect(await showsWith(hinted('TIN CAN', 'Metal', 'Old'))).toEqual(await showsWith(hinted('TOP DOG', 'Boss', 'New')))
})

test('a page turns one screen on for itself alone, and a shown hint reaches the phones', async () => {
  const server = await TestServer.open({ ...THREE, pack: hinted('TIN CAN', 'Metal', 'Old') })
  const [shared, desk, phone] = [await server.connect('host'), await server.connect('host'), await server.phone('Ann')]
  await shared.send({ type: 'one-screen', on: true })
  server.openRound()
  await phone.latest()
  expect(JSON.stringify(phone.frames)).not.toContain('Metal')
  server.play('show-hint')
  await phone.latest()
  expect(phone.view.hint).toBe('Metal')
  server.play('solve', { type: 'judge', verdict: 'right' })
  await Promise.all([shared.latest(), desk.latest()])
  expect([shared, desk].map(({ view }) => [view.oneScreen, view.show.puzzle.note])).toEqual([
    ['on', undefined],
    ['off', 'Old'],
  ])
})

test("on the app's own one screen, neither a peek nor the host's word lifts the mask", () => {
  const app = TestApp.withShow().openRound().rearrange({ board: 'shared', consoleExposed: true })
  app.send({ type: 'trust-screen', on: true })
  app.send({ type: 'peek', on: true })
  expect(app.view).toMatchObject({ oneScreen: 'on', mask: 'on', show: { hostPlays: true } })
  expect(app.view.show.puzzle.tiles.filter(({ character }) => character !== null)).toEqual([])
})

test('the host overrules a typed verdict, and can undo that', () => {
  const app = TestApp.withShow().openRound().play('solve', { type: 'judge-typed', solution: 'Pretty little thongs' })
  const overrule = () => app.send({ type: 'overrule', at: app.view.show.step })
  expect([app.heading, app.view.show.overrule]).toEqual(["Bo's turn", 'right'])
  expect(overrule()).toBeNull()
  expect([app.heading, app.restarted().heading]).toEqual(['Ann solved it', 'Ann solved it'])
  expect(overrule()).toMatchObject({ refused: 'no-verdict' })
  expect(app.play('undo').heading).toBe('Ann is solving')
})

import { readFileSync, writeFileSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { TestApp } from '../app/testing/test-app'

const tilesUp = (studio) => studio.board.scene.tiles.filter(({ shown }) => shown).length
const wait = (ms) => vi.advanceTimersByTime(ms)

describe('steps', () => {
  test('a command from an earlier step is refused, so a double click acts once', () => {
    const studio = TestApp.withShow()
    const click = { type: 'step', at: 0, command: { type: 'skip' } }
    expect(studio.send(click)).toBeNull()
    expect(studio.send(click).refused).toBe('stale')
    expect(studio.send({ type: 'undo', at: 0 }).refused).toBe('stale')
    expect(studio.view.show.log).toHaveLength(1)
  })

  test('tiles do not advance the step', () => {
    const studio = TestApp.withShow().runTossUp()
    wait(3000)
    expect([tilesUp(studio), studio.view.show.step]).toEqual([3, 3])
  })

  test('a step is in the file before a window hears of it', () => {
    const studio = TestApp.withShow()
    const files = []
    studio.boardMessages.push = () => files.push(readFileSync(studio.journalPath, 'utf8'))
    studio.play('go-on')
    expect(files).toEqual([expect.stringContaining('"label":"On to Toss-up"')])
  })

  test.each([
    [{ type: 'step', at: 0, command: { type: 'tick', elapsedMs: 5 } }],
    [{ type: 'step', at: 0, command: { type: 'buzzer', seatId: 0 } }],
    [{ type: 'step', at: 0, command: { type: 'correct-seat', seatId: 0, total: -1 } }],
    [{ type: 'step', at: 0, command: { type: 'correct-seat', seatId: 0, total: 0.5 } }],
    [{ type: 'step', at: 0, command: { type: 'add-seat', name: ' ' } }],
    [{ type: 'undo' }],
    ['skip'],
    [null],
  ])('%j is malformed, and changes nothing', (payload) => {
    const studio = TestApp.withShow()
    expect(studio.send(payload).refused).toBe('malformed')
    expect(studio.view.show.step).toBe(0)
  })
})

describe('undo', () => {
  test('names its step, and a new step ends the redo', () => {
    const studio = TestApp.withShow().play('go-on', 'show-puzzle', 'undo')
    expect(studio.view.show).toMatchObject({ undo: 'On to Toss-up', redo: 'Show the puzzle' })
    expect(studio.play('swap-puzzle').view.show.redo).toBeNull()
    expect(() => studio.play('redo')).toThrow('There is nothing to redo.')
    expect(() => studio.play('undo', 'undo', 'undo')).toThrow('There is nothing to undo.')
  })

  test('of a buzz returns to that instant, paused', () => {
    const studio = TestApp.withShow().runTossUp()
    wait(2400)
    studio.key('Digit2', '2')
    wait(9000)
    studio.play('undo')
    wait(9000)
    expect(tilesUp(studio)).toBe(2)
    expect(studio.board.clock).toEqual({ name: 'tile', lengthMs: 1000, leftMs: 600, running: false })
    expect(studio.boardMessages.at(-1).cues).toEqual([{ kind: 'cut' }])
  })

  test('of a spin spins afresh, and redo restores the old one', () => {
    const studio = TestApp.withShow().openRound()
    const spin = () => {
      studio.play('spin')
      wait(4200)
      return studio.board
    }
    const first = spin()
    expect(studio.play('undo', 'redo').board).toEqual(first)
    const stops = Array.from({ length: 8 }, () => studio.play('undo') && spin().scene.wheel.stop.position)
    expect(new Set(stops).size).toBeGreaterThan(3)
  })

  test('leaves a blank board blank', () => {
    const studio = TestApp.withShow().play('go-on')
    studio.send({ type: 'blank', on: true })
    expect(studio.play('undo').board.scene).toEqual({ kind: 'blank' })
    expect(studio.restarted().board.scene).toEqual({ kind: 'blank' })
  })
})

describe('clocks', () => {
  test('nothing of a spin shows until it lands', () => {
    const studio = TestApp.withShow().openRound().play('spin')
    const during = structuredClone(studio.view)
    wait(4199)
    expect(studio.view).toEqual(during)
    expect(studio.heading).toBe('The wheel is spinning')
    wait(1)
    expect(studio.heading).not.toBe('The wheel is spinning')
  })

  test.each([
    ['the host', (studio) => studio.send({ type: 'pause', on: true })],
    ['a lost board or sleep', (studio) => studio.app.pauseClocks()],
    ['blanking', (studio) => [true, false].forEach((on) => studio.send({ type: 'blank', on }))],
    ['the test card', (studio) => [true, false].forEach((on) => studio.send({ type: 'test-card', on }))],
    [
      'a buzzer check',
      (studio) => [true, false].forEach((on) => studio.send({ type: 'check-buzzers', on, names: [] })),
    ],
  ])('a pause by %s holds the tiles and the buzzers until the host resumes', (_cause, pause) => {
    const studio = TestApp.withShow().runTossUp()
    wait(1300)
    pause(studio)
    wait(60_000)
    studio.key('Digit1', '1')
    expect([tilesUp(studio), studio.heading, studio.view.buzzers.armed]).toEqual([1, 'Waiting for a buzz', false])
    studio.send({ type: 'pause', on: false })
    wait(699)
    expect(tilesUp(studio)).toBe(1)
    wait(1)
    expect(tilesUp(studio)).toBe(2)
  })

  test('a clock started behind a blank board waits for it', () => {
    const studio = TestApp.withShow()
    studio.send({ type: 'blank', on: true })
    studio.runTossUp()
    expect(studio.view.show.paused).toBe(true)
    expect(studio.send({ type: 'pause', on: false }).refused).toBe('board-covered')
  })

  test.each(['unplugged', 'crashed'])('a clock started while the board is %s waits for the host', (board) => {
    const studio = TestApp.withShow().rearrange({ board }).runTossUp()
    wait(5000)
    expect([tilesUp(studio), studio.view.show.paused]).toEqual([0, true])
    expect(studio.send({ type: 'pause', on: false })).toBeNull()
  })

  test.each(['wrong', 'never-mind'])('a pause outlasts a verdict of %s', (verdict) => {
    const studio = TestApp.withShow().runTossUp()
    studio.send({ type: 'pause', on: true })
    expect(studio.play({ type: 'buzz', seatId: 0 }, { type: 'judge', verdict }).view.show.paused).toBe(true)
  })

  test('a sleep that nobody announced pauses the clock and costs no time', () => {
    const studio = TestApp.withShow().play({ type: 'jump', segment: 5 }, { type: 'start-countdown', seconds: 120 })
    const now = performance.now()
    vi.spyOn(performance, 'now').mockReturnValue(now + 600_000)
    wait(1000)
    expect(studio.board.clock).toMatchObject({ leftMs: 120_000, running: false })
    vi.restoreAllMocks()
  })

  test.each([
    ['a late word of the sleep', (studio) => studio.app.pauseClocks()],
    ['a step', (studio) => studio.play({ type: 'correct-seat', seatId: 0, total: 5 })],
    ['a quit', (studio) => studio.app.close()],
  ])('nor does a sleep cost time when %s comes before the timer', (_what, happen) => {
    const studio = TestApp.withShow().play({ type: 'jump', segment: 5 }, { type: 'start-countdown', seconds: 120 })
    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 600_000)
    studio.app.publish()
    const onWaking = studio.board.clock
    happen(studio)
    studio.app.publish()
    vi.restoreAllMocks()
    expect(onWaking.leftMs).toBe(120_000)
    expect(studio.board.clock).toMatchObject({ leftMs: 120_000, running: false })
  })

  test('the judge stops the bonus clock, a wrong guess restarts it, and a kill costs under a second', () => {
    const studio = TestApp.withShow().play({ type: 'correct-seat', seatId: 1, total: 5 }, { type: 'jump', segment: 13 })
    studio.play(
      'skip-bonus-spin',
      'show-puzzle',
      'give-letters',
      ...[...'BCDA'].map((letter) => ({ type: 'call-letter', letter })),
    )
    studio.play('turn-picks', 'start-clock')
    wait(4250)
    studio.play('solve')
    wait(60_000)
    expect(studio.board.clock).toMatchObject({ leftMs: 25_750, running: false })
    studio.play({ type: 'judge', verdict: 'wrong' })
    wait(1500)
    expect(studio.restarted().board.clock).toMatchObject({ leftMs: 25_000, running: false })
  })

  test('the elapsed time leaves out the time that the app was shut', () => {
    const studio = TestApp.withShow()
    wait(5000)
    expect(studio.view.show.elapsedMs).toBeNull()
    studio.play('go-on')
    wait(7000)
    studio.play('show-puzzle')
    wait(86_400_000)
    expect(studio.restarted().view.show.elapsedMs).toBe(7000)
  })
})

describe('a letter typed during a spin', () => {
  const outcomes = (seeds) =>
    seeds.map((seed) => {
      const studio = TestApp.withShow({ seed }).openRound().play('spin', { type: 'call-letter', letter: 't' })
      expect([studio.view.show.heldNote, tilesUp(studio)]).toEqual(['T is held until the wheel lands.', 0])
      wait(4200)
      return `${studio.heading}, ${tilesUp(studio)} tiles, ${studio.view.show.heldNote}`
    })

  test('is called on landing, and dropped if the turn has changed', () => {
    const seeds = Array.from({ length: 30 }, (_, seed) => seed)
    expect(new Set(outcomes(seeds))).toEqual(
      new Set(["Ann's turn, 5 tiles, null", "Bo's turn, 0 tiles, T was not called. The turn has passed."]),
    )
  })

  test('that the rules refuse is dropped with their reason', () => {
    const studio = TestApp.withShow({ preset: 'simple' }).openRound().play('spin', { type: 'call-letter', letter: 'e' })
    wait(4200)
    expect(studio.view.show.heldNote).toBe('E was not called. They must call a consonant now.')
    expect(studio.play('pass-turn').view.show.heldNote).toBeNull()
  })

  test('is still held after a kill', () => {
    const studio = TestApp.withShow({ preset: 'simple' }).openRound().play('spin', { type: 'call-letter', letter: 't' })
    const resumed = studio.restarted()
    expect(resumed.view.show.heldNote).toBe('T is held until the wheel lands.')
    resumed.send({ type: 'pause', on: false })
    wait(4200)
    expect([tilesUp(resumed), resumed.restarted().view.show.heldNote]).toEqual([5, null])
  })

  test('is called after a kill that fell between the landing and the call', () => {
    const studio = TestApp.withShow({ preset: 'simple' }).openRound().play('spin', { type: 'call-letter', letter: 't' })
    wait(4200)
    writeFileSync(studio.journalPath, readFileSync(studio.journalPath, 'utf8').replace(/.*\n$/, ''))
    expect(studio.restarted().board).toEqual(studio.board)
  })

  test('is not called by a later spin', () => {
    const studio = TestApp.withShow({ preset: 'simple' }).openRound().play('spin', { type: 'call-letter', letter: 'e' })
    wait(4200)
    expect(studio.play('pass-turn', 'spin').restarted().view.show.heldNote).toBeNull()
  })

  test('is dropped by an undo', () => {
    const studio = TestApp.withShow().openRound().play('spin', { type: 'call-letter', letter: 't' }, 'undo', 'spin')
    wait(4200)
    expect(tilesUp(studio)).toBe(0)
  })
})

test("the board's line says who is solving, and goes back after a never-mind", () => {
  const studio = TestApp.withShow().openRound()
  expect(studio.play('solve').board.line).toBe('Ann is going to solve.')
  expect(studio.play({ type: 'judge', verdict: 'never-mind' }).board.line).toBe('Ann starts.')
})

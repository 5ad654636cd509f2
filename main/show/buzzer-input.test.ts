import { chordOf, keysFor } from '@shared/keys'
import { describe, expect, test, vi } from 'vitest'
import { TestApp } from '../app/testing/test-app'

const wait = (ms) => vi.advanceTimersByTime(ms)
const labels = (studio) => studio.view.buzzers.buzzers.map(({ label }) => label)

function bind(studio, place, code, key) {
  studio.send({ type: 'listen-for-buzzer', place })
  expect(studio.key(code, key)).toBe(true)
  wait(500)
}

describe('a buzz', () => {
  test('is won by exactly one of many presses', () => {
    const studio = TestApp.withShow().runTossUp()
    for (const seat of [3, 1, 2, 3, 1]) studio.key(`Digit${seat}`, `${seat}`)
    expect(studio.view.show.log.map(({ label }) => label).slice(0, 2)).toEqual(["Cy's buzz", 'Start the tiles'])
  })

  test('goes by the place of the key, whatever it types and whatever is held', () => {
    const studio = TestApp.withShow().runTossUp()
    expect(studio.key('Digit2', 'é', { control: true, shift: true })).toBe(true)
    expect(studio.heading).toBe('Bo buzzed')
  })

  test('is not a held key, even when one repeat looks like a press', () => {
    const studio = TestApp.withShow().runTossUp()
    for (const isRepeat of [true, true, false, true]) {
      expect(studio.key('Digit1', '1', { isRepeat })).toBe(true)
      wait(45)
    }
    expect(studio.heading).toBe('Waiting for a buzz')
    wait(100)
    studio.key('Digit1', '1')
    expect(studio.heading).toBe('Ann buzzed')
  })

  test('is not the bounce of a press made before the start', () => {
    const studio = TestApp.withShow().play('go-on', 'show-puzzle')
    studio.key('Digit1', '1')
    studio.play('start-tiles')
    wait(10)
    studio.key('Digit1', '1')
    expect(studio.heading).toBe('Waiting for a buzz')
  })

  test('stays with its contestant when another leaves, and the empty place stops being a buzzer', () => {
    const studio = TestApp.withShow().play({ type: 'remove-seat', seatId: 0 }).runTossUp()
    expect(studio.key('Digit1', '1')).toBe(false)
    studio.key('Digit2', '2')
    expect(studio.heading).toBe('Bo buzzed')
  })

  test('among gamepad buttons of one report is drawn by lot', () => {
    const studio = TestApp.withShow().runTossUp()
    const buttons = [0, 1].map((button) => ({ pad: 'Encoder #1', button }))
    buttons.forEach((button, place) => {
      studio.send({ type: 'listen-for-buzzer', place })
      studio.send({ type: 'pad-buttons', buttons: [button] })
    })
    const random = vi.spyOn(Math, 'random')
    const winners = Array.from({ length: 40 }, (_, draw) => {
      random.mockReturnValue(draw / 40)
      studio.send({ type: 'pad-buttons', buttons })
      const { heading } = studio
      studio.play({ type: 'judge', verdict: 'never-mind' })
      return heading
    })
    random.mockRestore()
    expect(new Set(winners)).toEqual(new Set(['Ann buzzed', 'Bo buzzed']))
  })
})

describe('a bound key', () => {
  test('types as usual with no show open', () => {
    expect(new TestApp().key('Digit1', '1')).toBe(false)
  })

  test('types in a correction only while the buzzers are not armed', () => {
    const studio = TestApp.withShow()
    expect(studio.key('Digit1', '1')).toBe(true)
    studio.send({ type: 'typing', on: true })
    expect(studio.key('Digit1', '1')).toBe(false)
    expect(studio.runTossUp().key('Digit2', '2')).toBe(true)
  })

  test('types nothing after a buzz until all have been quiet for a second', () => {
    const studio = TestApp.withShow().runTossUp()
    studio.key('Digit1', '1')
    studio.send({ type: 'typing', on: true })
    for (const isRepeat of [false, true, true]) {
      wait(900)
      expect(studio.key('Digit2', '2', { isRepeat })).toBe(true)
    }
    expect([studio.key('KeyA', 'a'), studio.view.buzzers.keys.whileTyping]).toEqual([false, true])
    wait(1000)
    expect([studio.view.buzzers.keys.whileTyping, studio.key('Digit2', '2')]).toEqual([false, false])
  })

  test('types an amount, and does not spin, where contestants spin by buzzer', () => {
    const studio = TestApp.withShow().openRound()
    studio.send({ type: 'set-options', options: { buzzerSpins: true } })
    studio.send({ type: 'typing', on: true })
    expect([studio.key('Digit1', '1'), studio.heading]).toEqual([false, "Ann's turn"])
  })

  test('is kept when Esc cancels the binding', () => {
    const studio = TestApp.withShow()
    bind(studio, 0, 'Escape', 'Escape')
    expect([labels(studio)[0], studio.view.buzzers.listeningFor]).toEqual(['1', null])
  })

  test('swaps with the place that had it, and is remembered', () => {
    const studio = TestApp.withShow()
    bind(studio, 0, 'Digit3', '3')
    bind(studio, 1, 'ShiftLeft', 'Shift')
    bind(studio, 3, 'NumpadEnter', 'Enter')
    expect(labels(studio.restarted()).slice(0, 4)).toEqual(['3', 'Left Shift', '1', 'Numpad Enter'])
    expect(studio.view.buzzers.wouldMove).toEqual([])
  })

  test("moves the host's key to a spare one that no buzzer has", () => {
    const studio = TestApp.withShow()
    bind(studio, 0, 'KeyZ', 'z')
    bind(studio, 1, 'F2', 'F2')
    bind(studio, 2, 'Space', ' ')
    bind(studio, 7, 'Enter', 'Enter')
    const { moved } = studio.view.buzzers
    expect(['Z', 'Ctrl+Shift+Z', 'Space', 'Enter'].map((chord) => keysFor(chord, moved))).toEqual([
      'F3',
      'Ctrl+Shift+F3',
      'F4',
      'Enter',
    ])
    expect(chordOf({ code: 'F3', key: 'F3', control: true, shift: false, alt: false }, moved)).toBe('Ctrl+Z')
  })
})

test('the check in set-up counts presses on the board', () => {
  const studio = new TestApp()
  studio.send({ type: 'check-buzzers', on: true, names: ['Ann', 'Bo'] })
  studio.key('Digit2', '2')
  expect(studio.boardMessages.at(-1)).toMatchObject({
    cues: [{ kind: 'buzz', place: 1 }],
    view: {
      scene: {
        kind: 'buzzer-check',
        buzzers: [
          { name: 'Ann', presses: 0 },
          { name: 'Bo', presses: 1 },
        ],
      },
    },
  })
})

test('a digit buzzes from the number pad too, unless that key is another buzzer', () => {
  const studio = TestApp.withShow().runTossUp()
  expect([studio.key('Numpad2', '2'), studio.heading]).toEqual([true, 'Bo buzzed'])
  studio.play({ type: 'judge', verdict: 'never-mind' }).send({ type: 'listen-for-buzzer', place: 2 })
  studio.key('Numpad1', '1')
  vi.advanceTimersByTime(100)
  studio.key('Numpad1', '1')
  expect(studio.heading).toBe('Cy buzzed')
})

test('a handset is lit while it is armed, and then only if it won', () => {
  const studio = TestApp.withShow()
  const redOf = (handset) => ({
    type: 'pad-buttons',
    buttons: [{ pad: 'Buzz (Vendor: 054c Product: 1000) #1', button: handset * 5 }],
  })
  for (const place of [0, 1, 2]) {
    studio.send({ type: 'listen-for-buzzer', place })
    studio.send(redOf(place))
  }
  const lit = () => studio.view.buzzers.lamps.map(({ handset }) => handset)
  expect(lit()).toEqual([])
  studio.runTossUp()
  expect(lit()).toEqual([0, 1, 2])
  studio.send(redOf(1))
  expect(lit()).toEqual([1])
  studio.play({ type: 'judge', verdict: 'wrong' })
  expect(lit()).toEqual([0, 2])
})

import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { TestApp } from '../../../main/app/testing/test-app'
import { chanceFor } from '../../../main/engine/core/chance'
import { SEED, sized, Tally } from '../size'

const NEWLINE = 10
const STRIDE = sized(1, 101)

const standing = ({ view: { show, board } }) => JSON.stringify([show.step, show.log, board.scene, board.podiums])
const noticesOf = ({ view }) => view.notices.map(({ text }) => text).join()
const linesIn = (bytes) => bytes.filter((byte) => byte === NEWLINE).length

/** A journal with every kind of line, and what the windows were sent when it had each number of lines. */
function playedShow() {
  const studio = TestApp.withShow({ players: ['Zoë', 'Bo', 'Κύ'], seed: SEED })
  const shown = []
  function note() {
    // A landing and its held letter are two lines, and the first is enough to bring back both.
    while (shown.length <= linesIn(readFileSync(studio.journalPath))) shown.push(standing(studio))
  }
  const wait = (ms) => () => vi.advanceTimersByTime(ms)
  const moves = [
    ...['go-on', 'show-puzzle', 'start-tiles', wait(1000), wait(1000), { type: 'buzz', seatId: 0 }],
    ...[{ type: 'judge', verdict: 'right' }, 'undo', 'redo', { type: 'jump', segment: 4 }, 'show-puzzle'],
    ...[
      { type: 'enter-cash', value: 500 },
      { type: 'call-letter', letter: 'T' },
      'spin',
      { type: 'call-letter', letter: 'T' },
    ],
    ...[wait(4200), () => studio.send({ type: 'blank', on: true }), () => studio.send({ type: 'blank', on: false })],
    'end-show',
  ]
  note()
  for (const move of moves) {
    if (typeof move === 'function') move()
    else studio.play(move)
    note()
  }
  const path = studio.journalPath
  return { studio, path, shown, whole: readFileSync(path) }
}

/** Closes the journal, as a kill would. The marker is put back, since a quit at the finale clears it. */
function stop(studio) {
  const marker = join(studio.dataDir, 'open-show.txt')
  const id = readFileSync(marker)
  studio.app.close()
  writeFileSync(marker, id)
}

/** Lets the flushes finish, which gives their files back. */
const breathe = () => new Promise((resolve) => setImmediate(resolve))

test('a journal cut at every byte opens at its last whole line, and takes the next step', async () => {
  const { studio, path, shown, whole } = playedShow()
  const tally = new Tally()
  for (let cut = whole.length; cut >= 0; cut -= STRIDE) {
    const torn = whole.subarray(0, cut)
    writeFileSync(path, torn)
    const resumed = studio.restarted()
    if (linesIn(torn) === 0) {
      expect(readFileSync(path).equals(torn)).toBe(true)
      expect(noticesOf(resumed)).toContain('its first line is damaged')
      tally.add('refused by name')
      continue
    }
    expect([cut, noticesOf(resumed), standing(resumed)]).toEqual([cut, '', shown[linesIn(torn)]])
    resumed.play({ type: 'correct-seat', seatId: 1, name: 'Bob' })
    expect(standing(resumed.restarted())).toBe(standing(resumed))
    const kept = torn.lastIndexOf(NEWLINE) + 1
    expect(readFileSync(path).subarray(0, kept).equals(whole.subarray(0, kept))).toBe(true)
    stop(resumed)
    await breathe()
    tally.add('resumed')
  }
  tally.print(`Cuts of ${whole.length} bytes`)
})

test('a journal with any one byte changed is named, kept byte for byte, and recovered up to that line', () => {
  const { studio, path, shown, whole } = playedShow()
  const chance = chanceFor('damage', SEED)
  const tally = new Tally()
  // Without its last byte, the line end, a journal is only torn.
  for (let at = 0; at < whole.length - 1; at += STRIDE) {
    const damaged = Buffer.from(whole)
    damaged[at] ^= 1 + chance.below(255)
    writeFileSync(path, damaged)
    const home = studio.restarted()
    const goodLines = linesIn(whole.subarray(0, at))
    expect([at, home.view.show, noticesOf(home)]).toEqual([at, null, expect.stringMatching(/damaged|a newer/)])
    expect(readFileSync(path).equals(damaged)).toBe(true)

    const refusal = home.send({ type: 'open-show', id: home.view.home.shows[0].id })
    const copies = readdirSync(dirname(path)).filter((name) => name.includes('.damaged-'))
    const kept = goodLines === 0 ? path : join(dirname(path), copies[0])
    expect(readFileSync(kept).equals(damaged)).toBe(true)
    if (goodLines === 0) expect(refusal.message).toMatch(/damaged|a newer/)
    else expect([at, standing(home)]).toEqual([at, shown[goodLines]])
    if (goodLines > 0) rmSync(kept)
    tally.add(goodLines === 0 ? 'refused by name' : 'recovered')
  }
  tally.print(`Changes to ${whole.length} bytes`)
})

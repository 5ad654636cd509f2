import { describe, expect, test } from 'vitest'
import { TestEditor } from './testing/test-editor'

const ANSWERS = ['RED KITE', 'BLUE WHALE', 'GREEN FROG', 'BLACK SWAN', 'GREY SEAL']
const ROUND = 2

function stocked() {
  const bench = new TestEditor()
  return { bench, packId: bench.packWith('Mine', ...ANSWERS) }
}

/** Shows one puzzle in a show of its own, after a restart. */
function playOne(first, planChoice) {
  const bench = first.reopened().goLive(planChoice)
  const answer = bench.showPuzzleOf(ROUND)
  bench.do('leave-show')
  return answer
}

describe('the memory of what has been played', () => {
  test('draws none again until the pack is used up, and then the oldest first', () => {
    const { bench, packId } = stocked()
    const drawn = Array.from({ length: 12 }, () => playOne(bench, { packs: [packId] }))
    expect(drawn.slice(0, 5).toSorted()).toEqual(ANSWERS.toSorted())
    expect(drawn.slice(5)).toEqual(drawn.slice(0, 7))
  })

  test('counts a puzzle once the room has seen it, and not while it is only loaded', () => {
    const { bench, packId } = stocked()
    bench.goLive({ packs: [packId] }).play({ type: 'jump', segment: ROUND }, 'swap-puzzle')
    bench.do('leave-show')
    expect(bench.pack(packId).played).toBe(0)
    const answer = bench.goLive({ packs: [packId] }).showPuzzleOf(ROUND)
    bench.do('leave-show')
    expect(bench.pack(packId).played).toBe(1)
    expect(bench.answers({ played: true })).toEqual([answer])
  })

  test('takes no note of a rehearsal, even after a restart or a rematch', () => {
    const { bench: first, packId } = stocked()
    first.goLive({ packs: [packId], rehearsal: true }).showPuzzleOf(1)
    const bench = first.reopened()
    expect(bench.view.show.rehearsal).toBe(true)
    bench.showPuzzleOf(ROUND)
    bench.play('end-show').do('rematch')
    bench.showPuzzleOf(ROUND)
    bench.do('leave-show')
    expect(bench.reopened().pack(packId).played).toBe(0)
  })

  test('lets a resumed show draw again what it had shown and undone', () => {
    const { bench: first, packId } = stocked()
    const answer = first.goLive({ packs: [packId] }).showPuzzleOf(ROUND)
    first.play('undo', 'undo')
    expect(first.reopened().showPuzzleOf(ROUND)).toBe(answer)
  })

  test('holds for a show that is resumed after others have played', () => {
    const { bench, packId } = stocked()
    bench.goLive({ packs: [packId] }).do('leave-show')
    const [{ id }] = bench.view.home.shows
    const others = Array.from({ length: 4 }, () => playOne(bench, { packs: [packId] }))
    const later = bench.reopened()
    later.do('open-show', { id })
    expect([...others, later.showPuzzleOf(ROUND)].toSorted()).toEqual(ANSWERS.toSorted())
  })
})

test('a show goes on with its own puzzles after their pack is deleted', () => {
  const { bench, packId } = stocked()
  bench.goLive({ packs: [packId] }).do('leave-show')
  bench.do('delete-pack', { packId })
  const later = bench.reopened()
  later.do('open-show', { id: later.view.home.shows[0].id })
  expect(ANSWERS).toContain(later.showPuzzleOf(ROUND))
})

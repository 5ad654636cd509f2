import { cpSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { packOf, scratchFolder, TestApp } from '../../app/testing/test-app'
import { TestEditor } from '../testing/test-editor'

const PINS = ['red kite', 'grey seal', 'our own']

function pinned(drawsFromSealed) {
  const bench = new TestEditor()
  const open = bench.packWith('Open', 'grey seal')
  const sealed = bench.packWith('Sealed', 'red kite', 'grey seal')
  const planId = bench.planWith(drawsFromSealed ? [open, sealed] : [open], ({ rundown }) => {
    for (const [index, answer] of PINS.entries()) rundown[index + 1].pin = { category: 'Us', answer }
  })
  expect(bench.ask('open-pins', { planId })).toEqual(PINS)
  bench.do('change-pack', { packId: sealed, sealed: true })
  return bench.ask('open-pins', { planId })
}

test('a pin that only a sealed pack holds is hidden', () => {
  expect(pinned(false)).toEqual(['grey seal', 'our own'])
})

test('every pin is hidden in a show that draws from a sealed pack', () => {
  expect(pinned(true)).toEqual([])
})

test('a show that is gone has no pins', () => {
  expect(new TestEditor().ask('open-pins', { planId: 'gone' })).toEqual([])
})

const SECRETS = ['amber fox', 'blue heron', 'copper beech']
const SECRET = /amber|heron|copper/i

/** A plan whose three pins were drawn from a pack that is still open. */
function drawn() {
  const bench = new TestEditor()
  const packId = bench.packWith('Ours', ...SECRETS)
  const planId = bench.planWith([packId])
  bench.do('draw-pins', { planId })
  const change = (changes) =>
    bench.do('save-plan', { planId, plan: { ...bench.ask('plan', { planId }), ...changes }, label: 'Edit' })
  return { bench, packId, planId, change }
}

function expectSealed(bench, planId) {
  expect(JSON.stringify([bench.ask('plan', { planId }), bench.ask('open-pins', { planId }), bench.view])).not.toMatch(
    SECRET,
  )
  expect(bench.ask('check', { preset: '', plan: planId }).sealed).toBe(true)
  expect(bench.goLive({ plan: planId }).showPuzzleOf(2)).toMatch(/^[_ ]+$/)
  // The pin itself is still played.
  expect(bench.play('reveal-puzzle').answer).toMatch(SECRET)
}

test.each([
  ['unticked', ({ change }) => change({ packs: [] })],
  ['deleted', ({ bench, packId }) => bench.do('delete-pack', { packId })],
  ['lost from the disk', ({ bench }) => rmSync(join(bench.dataDir, 'packs'), { recursive: true })],
])('pins that were drawn from a pack stay sealed once it is sealed and %s', (_how, takeAway) => {
  const made = drawn()
  made.bench.do('change-pack', { packId: made.packId, sealed: true })
  takeAway(made)
  expectSealed(made.bench.reopened(), made.planId)
})

test('a show file with pins and no pack is sealed by the tick, and stays so in another file', async () => {
  const { bench, planId, change } = drawn()
  change({ packs: [] })
  async function openElsewhere(from, id, sealed) {
    const other = new TestEditor()
    await other.previewFile('show.wheelhouse', readFileSync(await from.saved('export-plan', { planId: id })), sealed)
    return [other, other.do('finish-import').planId]
  }
  const second = await openElsewhere(bench, planId, true)
  const [third, thirdId] = await openElsewhere(...second, false)
  expect(third.ask('open-pins', { planId: thirdId })).toEqual([])
  third.do('unseal-pins', { planId: thirdId })
  expect(third.ask('open-pins', { planId: thirdId })).toHaveLength(3)
  expectSealed(...second)
})

test('unsealing a pack opens its pins, and nothing else does while it is sealed', () => {
  const { bench, packId, planId } = drawn()
  bench.do('change-pack', { packId, sealed: true })
  expect(bench.refusalOf('unseal-pins', { planId })).toMatch(/Unseal that in the library/)
  bench.do('change-pack', { packId, sealed: false })
  expect(bench.ask('open-pins', { planId })).toHaveLength(3)
})

test('an undo or a redo that would unseal can be held back', () => {
  const { bench, packId } = drawn()
  bench.do('change-pack', { packId, sealed: true })
  expect(bench.send({ type: 'undo-edit', keepSealed: true }).refused).toBe('would-unseal')
  bench.do('change-pack', { packId, sealed: false })
  bench.do('undo-edit', { keepSealed: true })
  expect(bench.send({ type: 'redo-edit', keepSealed: true }).refused).toBe('would-unseal')
  expect(bench.pack(packId).sealed).toBe(true)
  bench.do('undo-edit')
  expect(bench.pack(packId).sealed).toBe(false)
})

test.each([true, false])('a show whose puzzles are lost is as sealed as it was: %s', (sealed) => {
  const studio = TestApp.withShow({ pack: { ...packOf('AMBER FOX'), sealed } }).openRound()
  rmSync(join(studio.dataDir, 'show-packs'), { recursive: true })
  const next = studio.restarted()
  expect(next.view.mask).toBe(sealed ? 'on' : 'off')
  next.play('end-show').send({ type: 'rematch' })
  expect(next.view.mask).toBe(sealed ? 'on' : 'off')
})

test('a show of the first release whose puzzles are lost is taken to be sealed', () => {
  const dataDir = scratchFolder()
  cpSync('main/storage/frozen/format-1', dataDir, { recursive: true })
  rmSync(join(dataDir, 'show-packs'), { recursive: true })
  expect(new TestApp({}, dataDir).view.mask).toBe('on')
})

test('a sealed preview holds nothing of an Alphabet cell', async () => {
  const bench = new TestEditor()
  const text = 'Category,Answer,Alphabet\nThing,red fox,the quick brown fox jumps\nThing,brown cow,'
  const lettersWhen = async (sealed) => (await bench.preview('import-text', { text, sealed })).alphabet.letters
  expect([await lettersWhen(false), await lettersWhen(true)]).toEqual(['THEQUICKBROWNFXJMPS', ''])
})

test('a second paste adds to a sealed list, which comes back sealed after it is dropped', async () => {
  const bench = new TestEditor()
  await bench.preview('import-text', { text: SECRETS[0], sealed: true })
  expect((await bench.preview('import-text', { text: SECRETS[1], sealed: false, append: true })).count).toBe(2)
  bench.do('cancel-import')
  bench.do('import-text', { text: '', sealed: false })
  expect(bench.workshop.importing.canRestore).toBe(true)
  expect((await bench.preview('restore-import')).count).toBe(2)
  expect(JSON.stringify(bench.view)).not.toMatch(SECRET)
  bench.do('finish-import')
  expect(bench.refusalOf('restore-import')).toBe('There is no list to bring back.')
})

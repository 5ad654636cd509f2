import { cpSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { scratchFolder } from '../app/testing/test-app'
import { TestEditor } from './testing/test-editor'

const FROZEN = 'main/storage/frozen/workshop-1'

function expectSunday(bench) {
  const plan = bench.ask('plan', { planId: bench.workshop.plans[0].id })
  expect(plan).toMatchObject({ name: 'Sunday', look: { title: 'Söndagskul' }, rules: { vowelPrice: 7 } })
  expect(plan.rundown[2].pin).toEqual({ category: 'Vi', answer: 'Grattis\nmormor' })
  expect(bench.pack(plan.packs[0])).toMatchObject({ name: 'Fika', size: 4, alphabet: { vowels: 'AEIOUYÅÄÖ' } })
  const { puzzles } = bench.ask('puzzles', { filter: { packIds: plan.packs }, offset: 1, limit: 1 })
  expect(puzzles).toMatchObject([{ category: 'Mat', typed: 'BLÅBÄR\nMED MJÖLK' }])
}

test('packs, plans, played puzzles and a built show of format 1 open whole', () => {
  const dataDir = scratchFolder()
  cpSync(FROZEN, dataDir, { recursive: true })
  const bench = new TestEditor(dataDir)
  expect(bench.board.look).toMatchObject({ title: 'Söndagskväll', currency: { after: ' kr' } })
  expect([bench.answer, bench.showPuzzleOf(2)]).toEqual(['KAFFEKOPP', 'GRATTIS MORMOR'])

  bench.do('leave-show')
  expectSunday(bench)
  expect(bench.answers({ played: true })).toEqual(['KAFFEKOPP'])
  expect(bench.workshop.packs[1]).toMatchObject({ name: 'Secret', sealed: true, size: 1 })
  expect(bench.notices).toEqual([])
})

test('a show file of format 1 opens whole', async () => {
  const bench = new TestEditor()
  await bench.previewFile('Sunday.wheelhouse', readFileSync(`${FROZEN}/Sunday.wheelhouse`))
  bench.do('finish-import')
  expectSunday(bench)
})

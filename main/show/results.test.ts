import { cpSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { scratchFolder } from '../app/testing/test-app'
import { resultsCsv } from '../content/export/results-csv'
import { TestEditor } from '../content/testing/test-editor'

const EUROS = { before: '€', after: '' }
const POINTS = { before: '', after: 'points' }

function resultsOfLast(bench) {
  if (bench.view.show) bench.do('leave-show')
  return bench.ask('results', { showId: bench.view.home.shows[0].id })
}

const rowsOf = (results) =>
  resultsCsv([results])
    .trim()
    .split('\r\n')
    .slice(1)
    .map((row) => row.slice(row.indexOf(',') + 1))

test('someone who left is listed with what they are owed, and the list of shows has the names as they ended', () => {
  const bench = new TestEditor().goLive({}, ['Ann', 'Bo', 'Cy'])
  bench.do('set-branding', { branding: { title: 'Acme Night' } })
  bench.play(
    { type: 'give-token', seatId: 1, kind: 'gift' },
    { type: 'remove-seat', seatId: 1 },
    { type: 'correct-seat', seatId: 0, name: 'Anna', total: 50 },
    { type: 'add-seat', name: 'Mistake' },
    'undo',
  )
  expect(rowsOf(resultsOfLast(bench))).toEqual([
    'Acme Night,Unfinished,1,Anna,50,0,,$,',
    'Acme Night,Unfinished,2,Cy,0,0,,$,',
    'Acme Night,Unfinished,,Bo,1000,0,Gift,$,Left the show',
  ])
  expect(bench.view.home.shows[0].names).toEqual(['Anna', 'Cy'])
})

test('a cash envelope is among the prizes', () => {
  const bench = new TestEditor()
  const plan = bench.planWith(undefined, (plan) => (plan.envelopes = [{ value: 25_000, count: 24 }]))
  bench.goLive({ plan }).play({ type: 'correct-seat', seatId: 0, total: 1 }, { type: 'jump', segment: 3 })
  bench.play(
    'skip-bonus-spin',
    'show-puzzle',
    'give-letters',
    ...[...'BCDA'].map((letter) => ({ type: 'call-letter', letter })),
  )
  bench.play('turn-picks', 'solve', { type: 'judge', verdict: 'right' }, 'open-envelope')
  expect(resultsOfLast(bench).standings[0]).toMatchObject({ total: 25_001, prizes: ['$25,000 envelope'] })
})

test('a finished show keeps its currency, and an unfinished one follows Settings when it is resumed', () => {
  const bench = new TestEditor()
  bench.do('set-branding', { branding: { currency: EUROS } })
  bench.goLive({}).play('end-show').do('leave-show')
  bench.do('set-branding', { branding: { currency: POINTS } })
  expect(resultsOfLast(bench).currency).toEqual(EUROS)

  const { id } = bench.view.home.shows[0]
  bench.do('open-show', { id })
  expect(bench.board.look.currency).toEqual(EUROS)
  bench.play('undo').do('leave-show')
  bench.do('open-show', { id })
  expect([bench.board.look.currency, resultsOfLast(bench).currency]).toEqual([POINTS, POINTS])
})

test('a show of the first release keeps the currency that Settings had, and opening it writes nothing', () => {
  const dataDir = scratchFolder()
  cpSync('main/storage/frozen/format-1', dataDir, { recursive: true })
  const journal = 'shows/2026-12-25T10-34-40-801Z-1601.jsonl'
  const bench = new TestEditor(dataDir)
  bench.do('leave-show')
  expect(readFileSync(`${dataDir}/${journal}`)).toEqual(readFileSync(`main/storage/frozen/format-1/${journal}`))
  for (const title of ['Next', 'And next']) bench.do('set-branding', { branding: { title, currency: POINTS } })
  expect(resultsOfLast(bench.reopened())).toMatchObject({ title: 'Winter Party', currency: EUROS })
})

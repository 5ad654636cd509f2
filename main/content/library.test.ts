import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { library } from '../app/testing/test-app'
import { fileName, freeName } from './catalog/names'
import { TestEditor } from './testing/test-editor'

const alphabetOf = (wanted) => library.alphabets.find(({ name }) => name === wanted)

function stocked() {
  const bench = new TestEditor()
  const packId = bench.packWith(
    'Mine',
    'Food: crème brûlée',
    "Food: gran's apple pie",
    'Place: the far side of the moon',
  )
  return { bench, packId, all: { packIds: [packId] } }
}

describe('typing a puzzle', () => {
  const tried = (answer) => new TestEditor().ask('try-puzzle', { puzzle: { category: 'Thing', answer }, packIds: [] })

  test('shows its rows, its letters, the free share and what it suits', () => {
    const { card } = tried('Café table')
    expect(card).toMatchObject({ rows: ['', '  CAFÉ TABLE', '', ''], letterCount: 9, suits: ['toss-up'] })
    expect(card.givenShare).toBe(4 / 9)
    expect(card.letters.slice(0, 2)).toEqual([
      { letter: 'A', count: 2, vowel: true, given: false },
      { letter: 'E', count: 2, vowel: true, given: true },
    ])
  })

  test('says why it cannot be played, and why a break was let go', () => {
    expect(tried('Incomprehensibly').problem).toMatch(/^Its answer does not fit the board: a word needs 16 tiles/)
    expect(tried('a\nb\nc\nd\ne')).toMatchObject({
      card: { rows: ['', '  A B C D E', '', ''] },
      notes: ['The rows do not fit with that break, so they break by themselves.'],
    })
  })

  test('keeps a forced break across a restart, and onto the board', () => {
    const first = new TestEditor()
    const packId = first.packWith('Mine', 'on\nthe go')
    const bench = first.reopened().goLive({ packs: [packId] })
    expect(bench.showPuzzleOf(2)).toBe('ON THE GO')
    expect(bench.board.scene.tiles.map(({ index }) => index)).toEqual([18, 19, 32, 33, 34, 36, 37])
  })

  test('changes one in its place, and refuses a second of the same', () => {
    const { bench, packId, all } = stocked()
    const put = (answer, replacing) =>
      bench.refusalOf('put-puzzle', { packId, puzzle: { category: 'X', answer }, replacing })
    expect(put('Plum pie', "GRAN'S APPLE PIE")).toBeUndefined()
    expect(put('plum  PIE')).toBe('Mine has this puzzle already.')
    expect(put('Plum pie', 'CRÈME BRÛLÉE')).toBe('Mine has this puzzle already.')
    expect(bench.answers(all)).toEqual(['CRÈME BRÛLÉE', 'PLUM PIE', 'THE FAR SIDE OF THE MOON'])
  })
})

test('a puzzle that is being changed is not taken for a second of itself', () => {
  const { bench, packId } = stocked()
  const puzzle = { category: 'Pudding', answer: 'Crème brûlée' }
  const notesOn = (replacing) => bench.ask('try-puzzle', { puzzle, packIds: [packId], replacing }).notes
  expect(notesOn('CRÈME BRÛLÉE')).toEqual([])
  for (const other of ["GRAN'S APPLE PIE", undefined]) expect(notesOn(other)).toEqual(['Mine has this puzzle already.'])
})

describe('a selection', () => {
  test('of places counts among the matches, from one pack into the next', () => {
    const bench = new TestEditor()
    const packIds = [bench.packWith('A', 'red hat', 'blue hat', 'red mop'), bench.packWith('B', 'red jug', 'red pen')]
    const spans = [
      [1, 3],
      [9, 12],
    ]
    expect(bench.do('delete-puzzles', { selection: { filter: { packIds, text: 'red' }, spans } }).text).toBe(
      'Deleted 2 puzzles.',
    )
    expect(bench.answers({ packIds })).toEqual(['RED HAT', 'BLUE HAT', 'RED PEN'])
  })

  test('is copied into a new pack with its alphabet, under a free name, in one step', () => {
    const { bench, packId, all } = stocked()
    bench.do('change-pack', { packId, alphabet: alphabetOf('Swedish') })
    const copy = bench.do('copy-puzzles', { selection: { ...all, category: 'Food' }, name: 'Mine' }).packId
    expect(bench.pack(copy)).toMatchObject({ name: 'Mine 2', alphabet: bench.pack(packId).alphabet })
    expect(bench.reopened().answers({ packIds: [copy] })).toEqual(['CRÈME BRÛLÉE', "GRAN'S APPLE PIE"])
    bench.do('undo-edit')
    expect(bench.pack(copy)).toBeUndefined()
  })
})

describe('search', () => {
  test.each([
    [{ text: 'brulee' }, ['CRÈME BRÛLÉE']],
    [{ text: 'pie grans' }, ["GRAN'S APPLE PIE"]],
    [{ text: 'gran’s' }, ["GRAN'S APPLE PIE"]],
    [{ text: 'place' }, ['THE FAR SIDE OF THE MOON']],
    [{ text: '.*' }, []],
    [{ category: 'Food' }, ['CRÈME BRÛLÉE', "GRAN'S APPLE PIE"]],
    [{ use: 'round' }, ['THE FAR SIDE OF THE MOON']],
    [{ played: true }, ['CRÈME BRÛLÉE']],
    [{ played: false, category: 'Food' }, ["GRAN'S APPLE PIE"]],
  ])('%j', (filter, answers) => {
    const { bench, packId, all } = stocked()
    bench.do('mark-played', { selection: [{ packId, answer: 'CRÈME BRÛLÉE' }], played: true })
    expect(bench.answers({ ...all, ...filter })).toEqual(answers)
  })

  test('pages run on from one pack into the next', () => {
    const { bench, packId } = stocked()
    const filter = { packIds: [packId, bench.packWith('Next', 'one', 'two')] }
    const { total, puzzles, categories } = bench.ask('puzzles', { filter, offset: 2, limit: 2 })
    expect([total, puzzles.map(({ answer }) => answer)]).toEqual([5, ['THE FAR SIDE OF THE MOON', 'ONE']])
    expect(categories.map(({ name, count }) => `${name} ${count}`)).toEqual(['Food 2', 'Thing 2', 'Place 1'])
  })
})

describe('every change is on disk at once, and can be undone and redone', () => {
  const stateOf = (bench) => ({
    packs: bench.workshop.packs,
    plans: bench.workshop.plans.map(({ id }) => bench.ask('plan', { planId: id })),
    puzzles: bench.ask('puzzles', { filter: {}, offset: 0, limit: 12 }).puzzles,
  })

  test.each([
    ['new-pack', () => ({ name: 'Mine' })],
    ['change-pack', ({ packId }) => ({ packId, name: 'Ours' })],
    ['change-pack', ({ packId }) => ({ packId, sealed: true })],
    ['change-pack', ({ packId }) => ({ packId, alphabet: alphabetOf('Swedish') })],
    ['copy-pack', () => ({ packId: 'built-in:kids' })],
    ['delete-pack', ({ packId }) => ({ packId })],
    ['forget-played', ({ packId }) => ({ packId })],
    ['put-puzzle', ({ packId }) => ({ packId, puzzle: { category: 'Thing', answer: 'New' } })],
    ['delete-puzzles', ({ all }) => ({ selection: { ...all, category: 'Food' } })],
    ['copy-puzzles', ({ packId }) => ({ selection: { packIds: ['built-in:kids'] }, packId })],
    ['mark-played', ({ all }) => ({ selection: all, played: true })],
    ['new-plan', () => ({ preset: 'tv', length: '30-minute' })],
    ['copy-plan', ({ planId }) => ({ planId })],
    ['delete-plan', ({ planId }) => ({ planId })],
    ['draw-pins', ({ planId }) => ({ planId })],
  ])('%s', (type, fieldsFor) => {
    const { bench, packId, all } = stocked()
    const planId = bench.planWith([packId])
    bench.do('mark-played', { selection: { ...all, text: 'moon' }, played: true })
    const expectBoth = (state) => expect([stateOf(bench), stateOf(bench.reopened())]).toEqual([state, state])

    const before = stateOf(bench)
    expect(bench.do(type, fieldsFor({ packId, planId, all })).undoable).toBe(true)
    const after = stateOf(bench)
    expect(after).not.toEqual(before)
    expectBoth(after)
    bench.do('undo-edit')
    expectBoth(before)
    bench.do('redo-edit')
    expectBoth(after)
  })
})

describe('nothing is lost', () => {
  test('a built-in pack cannot be changed, and the refusal says what to do', () => {
    const bench = new TestEditor()
    const packId = 'built-in:kids'
    const refusal = 'Kids cannot be changed. Make a copy, and change that.'
    expect(bench.refusalOf('delete-pack', { packId })).toBe(refusal)
    expect(bench.refusalOf('delete-puzzles', { selection: { packIds: [packId] } })).toBe(refusal)
  })

  test("a deleted pack's file is kept", () => {
    const { bench, packId } = stocked()
    bench.do('delete-pack', { packId })
    expect(readFileSync(join(bench.dataDir, 'packs/deleted', `${packId}.json`), 'utf8')).toContain('CRÈME BRÛLÉE')
  })

  test('an alphabet that cannot call the puzzles is refused', () => {
    const { bench, packId } = stocked()
    expect(bench.refusalOf('change-pack', { packId, alphabet: alphabetOf('Greek') })).toMatch(/no way to call A B C/)
    expect(bench.pack(packId).alphabet.vowels).toBe('AEIOU')
  })

  test('a disk that refuses changes nothing, and the undo is still there afterwards', () => {
    const { bench, packId, all } = stocked()
    const folder = join(bench.dataDir, 'packs')
    rmSync(folder, { recursive: true })
    writeFileSync(folder, '')
    expect(bench.refusalOf('delete-puzzles', { selection: all })).toMatch(/could not be saved.*Nothing was changed/)
    expect(bench.refusalOf('undo-edit')).toMatch(/could not be saved/)
    expect(bench.pack(packId).size).toBe(3)
    rmSync(folder)
    bench.do('undo-edit')
    expect(bench.reopened().pack(packId).size).toBe(2)
  })

  test.each([
    ['cut short', '{"format":1,"name":"Secret","puzzles":[{"answer":"HUSH', 'it is damaged (it is not whole JSON)'],
    ['of the wrong shape', '{"format":1,"name":"Secret"}', 'it is damaged'],
    ['from a newer release', '{"format":2}', 'a newer Wheelhouse saved it (format 2; this one reads format 1)'],
  ])('a pack file that is %s is named and left alone, and the others open', (_, text, cause) => {
    const { bench: first, packId } = stocked()
    const path = join(first.dataDir, 'packs/odd.json')
    writeFileSync(path, text)
    const bench = first.reopened()
    expect(bench.notices).toEqual([expect.stringContaining(`Cannot use ${path}: ${cause}`)])
    expect(bench.pack(packId).size).toBe(3)
    bench.do('delete-pack', { packId })
    expect(readFileSync(path, 'utf8')).toBe(text)
  })

  test('a list of played puzzles that cannot be read is not written over', () => {
    const { bench: first, all } = stocked()
    mkdirSync(join(first.dataDir, 'played.txt'))
    const bench = first.reopened()
    expect(bench.notices).toEqual([expect.stringContaining('Played puzzles may come up again')])
    expect(bench.refusalOf('mark-played', { selection: all, played: true })).toMatch(/Nothing was changed/)
    expect(readdirSync(join(first.dataDir, 'played.txt'))).toEqual([])
  })
})

test('the library is shut while a show is on', () => {
  const { bench, packId, all } = stocked()
  bench.goLive({ packs: [packId] })
  expect(bench.workshop).toBeNull()
  expect(bench.ask('puzzles', { filter: all, offset: 0, limit: 9 })).toBeNull()
  expect(bench.refusalOf('delete-pack', { packId })).toMatch(/library is shut/)
})

test.each([
  ['Quiz', ['quiz', 'Quiz 2'], 'Quiz 3'],
  ['x'.repeat(40), ['x'.repeat(40)], `${'x'.repeat(38)} 2`],
  [`${'x'.repeat(39)}👨‍👩‍👧🎄`, [], `${'x'.repeat(39)}👨‍👩‍👧`],
  ['Qu\u200biz', ['Quiz'], 'Qu\u200biz 2'],
])('a free name for %j among %j', (wanted, taken, name) => {
  expect(
    freeName(
      wanted,
      taken.map((each) => ({ name: each })),
    ),
  ).toBe(name)
})

test.each([
  ['../../etc/Q&A: part 1?', 'etc Q&A  part 1.csv'],
  ['NUL', 'Wheelhouse NUL.csv'],
  ['...', 'Wheelhouse.csv'],
])('%j is saved as %j', (name, file) => {
  expect(fileName(name, 'csv')).toBe(file)
})

test.each([
  ['con.txt', 'Wheelhouse con.txt.csv'],
  ['COM¹', 'Wheelhouse COM¹.csv'],
  ['Console', 'Console.csv'],
  ['Quiz\u202eexe.', 'Quizexe.csv'],
])('a pack called %j is exported as %s', (name, file) => {
  expect(fileName(name, 'csv')).toBe(file)
})

test('no two packs have one name, and none is invisible', () => {
  const bench = new TestEditor()
  const [, packId] = ['Party', 'Other'].map((name) => bench.packWith(name))
  expect(bench.do('change-pack', { packId, name: 'party' }).text).toBe(
    'Renamed it party 2, since another pack is called party.',
  )
  expect(bench.refusalOf('change-pack', { packId, name: '\u200b' })).toBe('A name cannot be empty.')
})

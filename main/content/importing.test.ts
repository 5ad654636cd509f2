import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { TestEditor } from './testing/test-editor'

const CSV = 'category,answer\nBird,Red kite\nWord,Incomprehensibly\nFish,Blue marlin\n'
const SECRETS = /kite|marlin|incomprehensibly/i
const page = { offset: 0, limit: 99 }

describe('an import', () => {
  test('changes nothing until it is finished, and is undone in one step', async () => {
    const bench = new TestEditor()
    const { packs } = bench.workshop
    expect(await bench.previewFile('Zoo.csv', CSV)).toMatchObject({ name: 'Zoo', count: 2, problemCount: 1 })
    expect(bench.ask('import-problems', page)).toMatchObject([{ line: 3, message: expect.stringContaining('not fit') }])
    expect(bench.reopened().workshop.packs).toEqual(packs)

    const { packId, text } = bench.do('finish-import')
    expect(text).toBe('Imported 2 puzzles into Zoo.')
    expect(bench.reopened().answers({ packIds: [packId] })).toEqual(['RED KITE', 'BLUE MARLIN'])
    bench.do('undo-edit')
    expect(bench.reopened().workshop.packs).toEqual(packs)
  })

  test("follows the host's choice of columns, which holds while the text is edited", async () => {
    const bench = new TestEditor()
    await bench.preview('import-text', { text: 'Red kite;Bird', sealed: false })
    await bench.preview('change-import', { choices: { separator: ';', answerColumn: 1, categoryColumn: 0 } })
    await bench.preview('import-text', { text: 'Red kite;Bird\nBlue marlin;Fish', sealed: false })
    expect(bench.ask('import-puzzles', page).map(({ answer }) => answer)).toEqual(['BIRD', 'FISH'])
  })

  test('keeps hints and notes through a restart, an edit that leaves them out, a pin and a show file', async () => {
    const first = new TestEditor()
    await first.previewFile('Zoo.csv', 'Answer,Hint,Note\nRed kite,It soars,Once rare')
    const { packId } = first.do('finish-import')
    const bench = first.reopened()
    const planId = bench.planWith([packId])
    bench.do('draw-pins', { planId })
    bench.do('put-puzzle', {
      packId,
      puzzle: { category: 'Bird', answer: 'Red kite', note: '' },
      replacing: 'RED KITE',
    })

    const away = new TestEditor()
    await away.previewFile('show.wheelhouse', readFileSync(await bench.saved('export-plan', { planId })))
    const plan = away.ask('plan', { planId: away.do('finish-import').planId })
    expect(plan.rundown.flatMap(({ pin }) => pin ?? [])).toEqual([
      { category: 'Bird', answer: 'RED KITE', hint: 'It soars' },
    ])
    expect(away.ask('puzzles', { filter: { packIds: plan.packs }, ...page }).puzzles).toMatchObject([
      { hint: 'It soars' },
    ])
  })

  test('into a pack says how many it had already', async () => {
    const bench = new TestEditor()
    const into = bench.packWith('Mine', 'red kite')
    await bench.previewFile('Zoo.csv', CSV)
    expect(bench.do('finish-import', { into }).text).toBe('Imported 1 puzzle into Mine. It had 1 already.')
  })

  test('that is refused stays open, so that the host can choose another pack', async () => {
    const bench = new TestEditor()
    const into = bench.packWith('Mine', 'red kite')
    await bench.preview('import-text', { text: 'Доброе утро', sealed: false })
    expect(bench.refusalOf('finish-import', { into })).toMatch(/The alphabet of Mine has no way to call/)
    expect(bench.pack(bench.do('finish-import').packId).alphabet.letters).toContain('Ж')
  })

  test('that was cancelled does not come back when its reading ends', async () => {
    const bench = new TestEditor()
    bench.do('import-text', { text: CSV, sealed: false })
    bench.do('cancel-import')
    await new TestEditor().preview('import-text', { text: CSV, sealed: false })
    bench.app.publish()
    expect(bench.workshop.importing).toBeNull()
  })
})

describe('a sealed pack', () => {
  async function sealed() {
    const bench = new TestEditor()
    await bench.preview('import-text', { text: CSV, sealed: true })
    const previewed = [bench.view, bench.ask('import-puzzles', page), bench.ask('import-problems', page)]
    return { bench, previewed, packId: bench.do('finish-import').packId }
  }

  test('shows only counts and causes, from the preview on', async () => {
    const { bench, previewed, packId } = await sealed()
    expect(previewed[2]).toMatchObject([{ line: 3 }])
    expect(bench.pack(packId)).toMatchObject({ sealed: true, size: 2, categories: 2 })
    expect(JSON.stringify([previewed, bench.view])).not.toMatch(SECRETS)
    expect(bench.answers({ text: 'marlin' })).toEqual([])
    expect(bench.answers({ packIds: [packId] })).toEqual([])
    const puzzle = { category: 'Bird', answer: 'Red kite' }
    expect(bench.ask('try-puzzle', { puzzle, packIds: [packId] }).notes).toEqual([])
  })

  test('is asked about with no sample', async () => {
    const bench = new TestEditor()
    const { doubts } = await bench.preview('import-text', { text: 'kite;milano\nmarlin;aguja', sealed: true })
    expect(doubts).toMatchObject([{ options: [{ label: 'Column 2' }, { label: 'Column 1' }] }])
    expect(JSON.stringify(bench.view)).not.toMatch(/kite|marlin|milano/i)
  })

  test('gives nothing up to a copy, a draw or a cue sheet', async () => {
    const { bench, packId } = await sealed()
    const open = bench.packWith('Open', 'grey seal')
    expect(bench.refusalOf('copy-puzzles', { selection: { packIds: [packId] }, packId: open })).toMatch(/None of those/)
    expect(bench.pack(bench.do('copy-pack', { packId }).packId).sealed).toBe(true)
    const planId = bench.planWith([packId, open])
    expect(bench.refusalOf('draw-pins', { planId })).toMatch(/sealed pack/)
    expect(readFileSync(await bench.saved('print-cue-sheet', { planId }), 'utf8')).not.toMatch(SECRETS)
    await bench.preview('import-text', { text: CSV, sealed: true })
    expect(bench.refusalOf('finish-import', { into: open })).toMatch(/Open is not sealed/)
  })

  test('is still sealed where its export is imported', async () => {
    const { bench, packId } = await sealed()
    const away = new TestEditor()
    await away.previewFile('pack.json', readFileSync(await bench.saved('export-pack', { packId, format: 'json' })))
    expect(away.pack(away.do('finish-import').packId)).toMatchObject({ sealed: true, size: 2 })
  })

  test('is hidden at the desk, after a restart too, and a typed solution is judged', async () => {
    const { bench: first, packId } = await sealed()
    expect(first.goLive({ packs: [packId] }).showPuzzleOf(2)).toMatch(/^_+ _+$/)
    const bench = first.reopened()
    const isKite = bench.board.scene.category === 'Bird'
    bench.play('solve', { type: 'judge-typed', solution: isKite ? 'red kit' : 'blue merlin' })
    expect(bench.board.podiums.map(({ status }) => status === 'turn')).toEqual([false, true])
    expect(bench.answer).toMatch(/^_+ _+$/)
    expect(bench.view.show.letters.filter(({ count }) => count !== null)).toEqual([])
    expect(JSON.stringify([first.view, bench.view])).not.toMatch(SECRETS)
    bench.play('solve', { type: 'judge-typed', solution: isKite ? ' Red-kite!' : 'bluemarlin' })
    expect(bench.board.scene.tiles.every(({ shown }) => shown)).toBe(true)
  })
})

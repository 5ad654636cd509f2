import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { library } from '../app/testing/test-app'
import { TestEditor } from './testing/test-editor'

const FOUR = ['Bird: red kite', 'Fish: blue marlin', 'Frog: green tree frog', 'Seal: grey seal']
const pin = (answer) => ({ category: 'Us', answer })

describe('the check', () => {
  test.each(library.presets.flatMap(({ id }) => ['full', '30-minute', '10-minute'].map((length) => [id, length])))(
    'finds nothing in the %s template for %s',
    (preset, length) => {
      const { findings, minutes } = new TestEditor().ask('check', { preset, length })
      expect(findings).toEqual([])
      if (length !== 'full') expect([0, 1]).toContain(parseInt(length) - minutes)
    },
  )

  // prettier-ignore
  test.each([
    ['stop', 'wheels', 'The wheel for Round 1 has no cash', (plan) => plan.wheels['round-1'].fill({ special: 'bankrupt', cash: 500 })],
    ['stop', 'wheels', 'The wheel for Round 1 has no cash', (plan) => plan.wheels['round-1'].fill(0)],
    ['stop', 'rundown', 'Round 1 has no wheel', (plan) => (plan.rundown[2].wheel = 'constructor')],
    ['stop', 'rundown', 'The rundown has nothing to play', (plan) => plan.rundown.splice(1, 3) && (plan.rules.specials = [])],
    ['stop', 'rundown', 'a rundown ends with its only finale', (plan) => plan.rundown.pop()],
    ['stop', 'rundown', 'is no earlier toss-up', (plan) => (plan.rundown[2].startedBy = { winnerOf: 'gone' })],
    ['stop', 'rundown', 'pinned to Round 1 cannot be played: its answer does not fit', (plan) => (plan.rundown[2].pin = pin('Incomprehensibly'))],
    ['stop', 'rundown', 'pinned to Round 1 is pinned earlier too', (plan) => (plan.rundown[1].pin = plan.rundown[2].pin = pin('Twice'))],
    ['stop', 'puzzles', 'There are no puzzles to draw', (plan) => (plan.packs = [])],
    ['stop', 'prizes', 'there is no prize to win', (plan) => (plan.prizes = [])],
    ['stop', 'prizes', 'there is no car to win', (plan) => (plan.cars = [])],
    ['stop', 'prizes', 'holds 24 envelopes, and there are 2', (plan) => (plan.envelopes = [{ value: 5, count: 2 }])],
    ['warning', 'wheels', 'A vowel costs more than any wedge pays', (plan) => (plan.rules.vowelPrice = 900_000)],
    ['warning', 'rules', 'The Million wedge is on', (plan) => plan.rundown.splice(3, 1)],
    ['warning', 'puzzles', 'no longer in the library', (plan) => plan.packs.push('gone')],
    ['warning', 'puzzles', 'Too few puzzles: the show draws 5 puzzles and has only 4', (plan) => plan.rundown.splice(1, 0, { ...plan.rundown[1], id: 'a' }, { ...plan.rundown[1], id: 'b' })],
  ])('%s in %s: %s', (level, part, text, change) => {
    const bench = new TestEditor()
    const plan = bench.planWith([bench.packWith('Mine', ...FOUR)], change)
    const { findings } = bench.ask('check', { preset: '', plan })
    expect(findings).toMatchObject([{ level, part, text: expect.stringContaining(text) }])
    const refusal = bench.refusalOf('new-show', { names: ['Ann', 'Bo'], preset: '', plan })
    expect(refusal).toBe(level === 'stop' ? findings[0].text : undefined)
  })

  test('names played puzzles, too few categories and mixed alphabets', () => {
    const bench = new TestEditor()
    const texts = (planChoice) =>
      bench.ask('check', { preset: 'tv', length: '10-minute', ...planChoice }).findings.map(({ text }) => text)
    const plain = bench.packWith('Plain', 'one', 'two', 'three')
    expect(texts({ packs: [plain] })).toEqual(['The bonus round offers 3 categories, and the packs have only 1.'])

    const mine = bench.packWith('Mine', ...FOUR)
    bench.do('mark-played', { selection: { packIds: [mine], text: 'gre' }, played: true })
    expect(texts({ packs: [mine] })).toEqual([expect.stringContaining('draws 3 puzzles and only 2 are unplayed')])

    bench.do('change-pack', { packId: plain, alphabet: library.alphabets[1] })
    expect(texts({ packs: [mine, plain] })).toEqual([
      expect.stringContaining('Mine and Plain have different alphabets'),
    ])
  })
})

describe('pins', () => {
  test('are played in their own segments, and nowhere else', () => {
    const bench = new TestEditor()
    const plan = bench.planWith([bench.packWith('Mine', 'red kite', 'grey seal')], ({ rundown }) => {
      rundown[2].pin = pin('red kite')
      rundown[3].pin = pin('Happy birthday')
    })
    bench.goLive({ plan })
    expect([1, 2].map((segment) => bench.showPuzzleOf(segment))).toEqual(['GREY SEAL', 'RED KITE'])
    bench.play({ type: 'correct-seat', seatId: 0, total: 500 }, { type: 'jump', segment: 3 })
    expect(bench.answer).toBe('HAPPY BIRTHDAY')
  })

  test('give way to a swap, and to a rematch', () => {
    const bench = new TestEditor()
    const plan = bench.planWith([bench.packWith('Mine', ...FOUR)], ({ rundown }) => (rundown[2].pin = pin('Surprise')))
    bench.goLive({ plan }).play({ type: 'jump', segment: 2 })
    expect(bench.answer).toBe('SURPRISE')
    expect(bench.play('swap-puzzle').answer).not.toBe('SURPRISE')
    bench.play('end-show').do('rematch')
    expect(bench.showPuzzleOf(2)).not.toBe('SURPRISE')
  })

  test('are enough for a show with no pack', () => {
    const bench = new TestEditor()
    const plan = bench.planWith([], ({ rundown }) => [1, 2, 3].forEach((at) => (rundown[at].pin = pin(`Number ${at}`))))
    expect(bench.goLive({ plan }).showPuzzleOf(2)).toBe('NUMBER 2')
    expect(bench.play('swap-puzzle').answer).not.toMatch(/^NUMBER \d/)
  })

  test('are drawn unplayed and all different, and the one that the host chose stays', () => {
    const bench = new TestEditor()
    const packId = bench.packWith('Mine', ...FOUR)
    bench.do('mark-played', { selection: { packIds: [packId], text: 'marlin' }, played: true })
    const planId = bench.planWith([packId], ({ rundown }) => (rundown[2].pin = pin('red kite')))
    expect(bench.do('draw-pins', { planId }).text).toBe('Drew and pinned 2 puzzles.')
    const [, tossUp, round, bonus] = bench.ask('plan', { planId }).rundown.map((segment) => segment.pin?.answer)
    expect([round, [tossUp, bonus].sort()]).toEqual(['red kite', ['GREEN TREE FROG', 'GREY SEAL']])
  })
})

test("a plan's rules, wheel and currency are what the room plays with, after a restart too", () => {
  const first = new TestEditor()
  const plan = first.planWith([first.packWith('Mine', 'banana split')], (plan) => {
    plan.look = { title: 'Sweetie Night', currency: { before: '', after: ' sweets' } }
    plan.rules.specials = []
    plan.rules.vowelPrice = 1
    plan.wheels['round-1'].fill({ special: 'bankrupt', cash: 3 })
  })
  first.goLive({ plan }).showPuzzleOf(2)
  first.play(
    { type: 'enter-wedge', position: 5, third: 1 },
    ...['N', 'A'].map((letter) => ({ type: 'call-letter', letter })),
  )
  const { board } = first.reopened()
  expect(board.look.title).toBe('Sweetie Night')
  expect(board.podiums[0].roundMoney).toBe(5)
  expect(first.view.show.log.at(1).text).toContain('6 sweets')
  first.do('leave-show')
  expect(first.board.look).toMatchObject({ title: 'Wheelhouse', currency: { before: '$' } })
})

describe('a show file', () => {
  async function saved() {
    const home = new TestEditor()
    const packId = home.packWith('Mine', ...FOUR, 'on\nthe go')
    home.do('change-pack', { packId, alphabet: library.alphabets[3] })
    const planId = home.planWith([packId], (plan) => (plan.prizes = [{ name: 'A jar of fudge', value: 9 }]))
    const text = readFileSync(await home.saved('export-plan', { planId }), 'utf8')
    return { text, plan: home.ask('plan', { planId }), puzzles: home.ask('puzzles', page(packId)).puzzles }
  }
  const page = (packId) => ({ filter: { packIds: [packId] }, offset: 0, limit: 99 })

  test('opens whole on another machine, and twice adds its pack once', async () => {
    const { text, plan, puzzles } = await saved()
    const away = new TestEditor()
    expect(await away.previewFile('renamed.txt', text)).toMatchObject({
      kind: 'show',
      packs: [{ name: 'Mine', size: 5 }],
    })
    const opened = away.ask('plan', { planId: away.do('finish-import').planId })
    const [packId] = opened.packs
    expect(opened).toEqual({ ...plan, packs: [packId] })
    expect(away.ask('puzzles', page(packId)).puzzles).toEqual(puzzles.map((puzzle) => ({ ...puzzle, packId })))
    expect(away.pack(packId).alphabet.vowels).toBe('AEIOUYÅÄÖ')

    await away.previewFile('again.wheelhouse', text)
    expect(away.ask('plan', { planId: away.do('finish-import').planId }).packs).toEqual([packId])
    expect(readdirSync(join(away.dataDir, 'packs'))).toHaveLength(1)
  })

  test.each([
    ['newer', (text) => text.replace('"format":1', '"format":2'), 'a newer Wheelhouse saved it'],
    ['without its rules', (text) => text.replace('"rules"', '"rulez"'), 'it is damaged'],
    [
      'with a misspelt wedge',
      (text) => text.replace('"special":"bankrupt"', '"special":"Bust"'),
      'out of bankrupt, lose-turn',
    ],
    ['with a misspelt starter', (text) => text.replace('"startedBy":"', '$&the '), 'A round is started by'],
    ['spoiled in a puzzle', (text) => text.replace('RED KITE', 'R'.repeat(15)), 'puzzle 1 of its pack Mine'],
  ])('that is %s is refused with the cause, and changes nothing', async (_, spoil, cause) => {
    const away = new TestEditor()
    const preview = await away.previewFile('show.wheelhouse', spoil((await saved()).text))
    expect(preview).toEqual({ kind: 'failed', problem: expect.stringContaining(cause) })
    expect(away.refusalOf('finish-import')).toBe(preview.problem)
    expect(away.reopened().workshop).toMatchObject({ plans: [], packs: { length: library.packs.size } })
  })
})

describe('the cue sheet', () => {
  test('holds the answers that will be played, and the words of the host as text', async () => {
    const bench = new TestEditor()
    const planId = bench.planWith([bench.packWith('Mine', ...FOUR)], (plan) => {
      plan.name = plan.rundown[1].name = plan.prizes[0].name = plan.look.title = '<img src=x>'
      plan.rundown[1].pin = { category: '<img src=x>', answer: '<img> & co' }
    })
    const sheet = readFileSync(await bench.saved('print-cue-sheet', { planId }), 'utf8')
    expect(sheet).not.toMatch(/<img/i)
    expect(sheet).toMatch(/&(lt|#60|#x3c);img src=x/i)
    expect(sheet).toContain(bench.goLive({ plan: planId }).showPuzzleOf(2))
  })

  test('pins nothing if the host does not save it', async () => {
    const bench = new TestEditor()
    const planId = bench.planWith([bench.packWith('Mine', ...FOUR)])
    bench.saveFolder = null
    bench.do('print-cue-sheet', { planId })
    await new Promise(setImmediate)
    expect(bench.ask('plan', { planId }).rundown.filter((segment) => segment.pin)).toEqual([])
  })

  test('names a folder that it cannot be saved in', async () => {
    const bench = new TestEditor()
    bench.saveFolder = join(bench.saveFolder, 'gone')
    bench.do('print-cue-sheet', { planId: bench.planWith(['built-in:kids']) })
    await vi.waitUntil(() => bench.notices.length > 0, 60_000)
    expect(bench.notices[0]).toContain(`Cannot save ${bench.saveFolder}`)
  })
})

test('the results of past shows open in a spreadsheet, with names as text', async () => {
  const bench = new TestEditor()
  bench.goLive({ packs: ['built-in:kids'] }, ['=1+1', 'Zoë, "Z"']).showPuzzleOf(1)
  bench
    .play('start-tiles', { type: 'buzz', seatId: 1 }, { type: 'judge', verdict: 'right' }, 'end-show')
    .do('leave-show')
  vi.useRealTimers()
  const csv = readFileSync(await bench.saved('export-results'), 'utf8')
  expect(csv.replace(/\d{4}-\d\d-\d\d \d\d:\d\d/g, 'TIME').split('\r\n')).toEqual([
    '\uFEFFStarted,Show,State,Rank,Contestant,Total,Puzzles solved,Prizes,Currency,Note',
    'TIME,Classic,Finished,1,"Zoë, ""Z""",1000,1,,$,',
    `TIME,Classic,Finished,2,"'=1+1",0,0,,$,`,
    '',
  ])
})

test('a Million wedge that no wheel in use has brings no warning', () => {
  const bench = new TestEditor()
  const plan = bench.planWith(undefined, ({ rundown, wheels }) => {
    const { wheel } = rundown[2]
    rundown.splice(3, 1)
    wheels.spare = wheels[wheel]
    wheels[wheel] = wheels[wheel].map((wedge) => (wedge.special === 'million' ? 500 : wedge))
  })
  expect(bench.ask('check', { preset: '', plan }).findings).toEqual([])
})

test('a wheel that is left out of an import is named afterwards', async () => {
  const bench = new TestEditor()
  const wheels = { good: Array(24).fill(500), bad: [...Array(23).fill(500), 'nonsense'] }
  await bench.previewFile('wheels.json', JSON.stringify({ wheels }))
  const { text, details } = bench.do('finish-import')
  expect([text, details]).toEqual([
    expect.stringContaining('Left out 1 part'),
    [expect.stringMatching(/^Line 1, bad: /)],
  ])
})

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../app/testing/test-app'
import { TestEditor } from '../content/testing/test-editor'
import { check } from './check'

function file(content) {
  const path = join(scratchFolder(), 'pack.csv')
  writeFileSync(path, content)
  return path
}

const run = (...args) => check(args, '.')
const PACK = 'category,answer\nPhrase,Better late than never\nThing,1234\nThing,hat\nPlace,HAT'

test('it prints boards and problems, and its notes apart', async () => {
  const { exitCode, stdout, stderr } = await run(file('Thing,Top hat\nThing,1234\nThing,top hat'))
  expect(stdout.split('\n')).toEqual([
    'Thing: TOP HAT',
    '    · · · · · · · · · · · ·',
    '  · · · T O P · H A T · · · ·',
    '  · · · · · · · · · · · · · ·',
    '    · · · · · · · · · · · ·',
    '',
    'Line 2: "1234": its answer has no letter to hide',
    '1 puzzle, 1 problem.',
    '',
  ])
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: 'Merged 1 duplicate.\n' })
})

test('--json prints puzzles and problems, and nothing else', async () => {
  expect(JSON.parse((await run(file(PACK), '--json')).stdout)).toEqual({
    puzzles: [
      { category: 'Phrase', answer: 'BETTER LATE THAN NEVER', rows: ['BETTER LATE', 'THAN NEVER'] },
      { category: 'Thing', answer: 'HAT', rows: ['HAT'] },
    ],
    problems: [{ line: 3, message: '"1234": its answer has no letter to hide' }],
    doubts: [],
  })
})

test('--json gives hints and notes', async () => {
  const { puzzles } = JSON.parse((await run(file('Frase,Pista,Nota\nHola,A greeting,Wave'), '--json')).stdout)
  expect(puzzles).toEqual([{ category: 'Phrase', answer: 'HOLA', rows: ['HOLA'], hint: 'A greeting', note: 'Wave' }])
})

test.each([
  ['casa;house\nperro;dog', '--columns category,answer or --columns answer,category', ['HOUSE', 'CASA']],
  ['Paris, France\nLima, Peru', "--separator=',' or --separator none", ['FRANCE', 'PARIS, FRANCE']],
  ['Summer fair\n\nHat\nMop\nRed fox', '--title yes or --title no', ['HAT', 'SUMMER FAIR']],
])('a doubt about %j names the flags that answer it', async (content, flags, firsts) => {
  const path = file(content)
  const { doubts } = JSON.parse((await run('--json', path)).stdout)
  expect(doubts[0]).toEqual({ message: expect.stringContaining(`? Answer with ${flags}.`) })
  for (const [index, flag] of flags.replaceAll("'", '').split(' or ').entries()) {
    const answered = JSON.parse((await run('--json', ...flag.split(' '), path)).stdout)
    expect(answered.puzzles[0].answer).toBe(firsts[index])
    expect(answered.doubts).not.toContainEqual(doubts[0])
  }
})

test('several files are merged in order, and a problem names its file', async () => {
  const paths = [file('Mop\nHat'), 'absent.csv', file(PACK)]
  const { exitCode, stdout } = await run('--json', ...paths)
  const { puzzles, problems } = JSON.parse(stdout)
  expect(exitCode).toBe(0)
  expect(puzzles.map(({ answer }) => answer)).toEqual(['MOP', 'HAT', 'BETTER LATE THAN NEVER'])
  expect(problems).toEqual([
    { line: 0, message: 'absent.csv: there is no such file or folder' },
    { line: 3, message: `${paths[2]}: "1234": its answer has no letter to hide` },
  ])
})

test('a show file gives the puzzles of its packs, or says that it has none', async () => {
  const bench = new TestEditor()
  const checked = async (packId) =>
    run('--json', await bench.saved('export-plan', { planId: bench.planWith([packId]) }))
  const { exitCode, stdout } = await checked(bench.packWith('Mine', 'Bird: red\nkite'))
  expect([exitCode, JSON.parse(stdout)]).toEqual([
    0,
    { puzzles: [{ category: 'Bird', answer: 'RED KITE', rows: ['RED', 'KITE'] }], problems: [], doubts: [] },
  ])
  expect(await checked('built-in:kids')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('no packs of its own'),
  })
})

test.each([
  ['', 'it is empty'],
  ['category,answer', 'it holds no puzzles'],
  ['{"cars": [{"name": "A go-kart", "value": 90}]}', 'it holds no puzzles, but 1 car for the show builder'],
])('it fails where %j gives no puzzle', async (content, cause) => {
  const path = file(content)
  const { exitCode, stdout } = await run('--json', path)
  expect(exitCode).toBe(1)
  expect(JSON.parse(stdout)).toEqual({ puzzles: [], problems: [{ line: 0, message: `${path}: ${cause}` }], doubts: [] })
})

test.each([
  [[]],
  [['--jsno', 'a.csv']],
  [['--json=yes', 'a.csv']],
  [['a.csv', '--columns']],
  [['--columns', 'anser', 'a.csv']],
  [['--header', 'maybe', 'a.csv']],
])('%j is bad usage', async (args) => {
  expect(await run(...args)).toEqual({ exitCode: 2, stdout: '', stderr: expect.stringContaining('check --help') })
})

test("control characters in a file's text or name are not printed", async () => {
  const { stdout, stderr } = await run(
    file('category,answer\n\x1b[2JThing,HAT\x07\nThing,\x1b[31;1\u202e\x9b'),
    '\x1b[2J',
  )
  expect(stdout).toContain('1 puzzle, 2 problems.')
  expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u)
})

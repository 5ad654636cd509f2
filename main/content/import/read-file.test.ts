import { COLUMN_ROLES, LAYOUTS } from '@shared/importing'
import fc from 'fast-check'
import { unzipSync } from 'fflate'
import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../app/testing/test-app'
import { Problem } from '../../common/problem'
import { csvText } from '../export/csv'
import { readBytes } from './readers/bytes'
import { readFile } from './read-file'
import { alphabets, read } from './testing/read'
import { wordDocument, workbook, zipOf } from './testing/workbook'

const SEEDED = { seed: 4, numRuns: 400 }
const latin1 = (text) => Buffer.from(text, 'latin1')
const BOOK = workbook(
  {
    One: [
      ['Category', 'Answer'],
      ['Thing', 'Top hat'],
    ],
  },
  { level: 0 },
)

test.each([
  ['nothing', '', 'it is empty'],
  ['a BOM and spaces', '\ufeff \n', 'it is empty'],
  ['an empty workbook', workbook({ One: [] }), 'it is empty'],
  ['a program', 'MZ\0\0\0\0more', 'it is not text; save it as'],
  ['XLS', latin1('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), 'old Office file or has a password; save it as XLSX'],
  ['ODT', zipOf({ 'content.xml': '<a/>' }), 'OpenDocument file, but no spreadsheet; save it as DOCX'],
  ['PPTX', zipOf({ 'ppt/presentation.xml': '<a/>' }), 'PowerPoint file; save it as plain text'],
  ['an empty document', wordDocument('<w:p/>'), 'it is empty'],
  ['a zip', zipOf({ 'pack.csv': 'HAT' }), 'it is an archive; unpack it first'],
  ['gzip', gzipSync('HAT'), 'it is an archive; unpack it first'],
  ['PDF', '%PDF-1.7\n', 'it is a PDF; save it as plain text'],
  ['RTF', '{\\rtf1 HAT}', 'it is rich text; save it as plain text'],
  ['PNG', latin1('\x89PNG\r\n'), 'it is a picture'],
  ['a web page', '<!DOCTYPE html><p>HAT', 'it is a web page'],
  ['half a workbook', BOOK.subarray(0, 400), 'it is damaged or cut short'],
  ['half of some JSON', '[\n{"answer": "HAT"},\n{"answer": "MOP"},\n{"ans', 'its JSON is broken at line 4'],
  ['endless brackets', '['.repeat(100_000), 'its JSON is nested too deeply'],
  ['a bad alphabet', '{"alphabet": {"letters": "BCDFG", "vowels": "A"}}', 'every vowel must be one of the letters'],
  ['a bad wheel', '{"wedges": [500,\n"Jackpot"]}', '(line 2: it has a kind of wedge that is not known)'],
  ['too many bytes', Buffer.alloc(50 * 2 ** 20 + 1), 'it is larger than 50 MB'],
  ['8,000 columns', `${'hat,'.repeat(8000)}\n`.repeat(20), 'it has more than 1,000 columns'],
  [
    'as many keys',
    JSON.stringify([Object.fromEntries(Array.from({ length: 8000 }, (_, n) => [`k${n}`, 'hat']))]),
    '1,000 columns',
  ],
  ['45 MB of quote marks', Buffer.alloc(45e6, '"'), 'a cell in line 1 has more than 32,767 characters'],
  ['a long cell', `Thing,Hat\nThing,${'a'.repeat(32_768)}`, 'a cell in line 2 has more than 32,767 characters'],
  ['too many cells', `${'a,'.repeat(999)}\n`.repeat(5010), 'it has more than 5,000,000 cells'],
  ['too many lines', 'HAT\n'.repeat(500_001), 'it has more than 500,000 rows'],
  ['a row too many under a header', `category,answer\n${'Thing,HAT\n'.repeat(500_001)}`, 'more than 500,000 rows'],
  ['far too many lines', 'Thing,"HAT"\n'.repeat(600_000), 'it has more than 500,000 rows'],
  ['too many items', `[${'"HAT",'.repeat(600_000)}]`, 'it has more than 500,000 rows'],
  [
    'too many rows of a sheet',
    workbook({ One: '<row><c><v>1</v></c></row>'.repeat(501_000) }),
    'more than 500,000 rows',
  ],
])('%s is refused', async (_what, content, cause) => {
  const error = await read(content).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(Problem)
  expect(error.message).toContain(cause)
})

test('a workbook that unzips to over 50 MB is refused, whatever size it declares', async () => {
  const honest = workbook({ One: ' '.repeat(51 * 2 ** 20) }, { level: 1 })
  const lying = Buffer.from(honest)
  const name = 'xl/worksheets/s0.xml'
  lying.writeUInt32LE(100, lying.indexOf(name) - 8)
  lying.writeUInt32LE(100, lying.lastIndexOf(name) - 22)
  for (const bytes of [honest, lying]) await expect(read(bytes)).rejects.toThrow('larger than 50 MB once unzipped')
})

test('a folder, a device and a large file are refused unread', () => {
  const folder = scratchFolder()
  const large = join(folder, 'large.csv')
  writeFileSync(large, '')
  truncateSync(large, 50 * 2 ** 20 + 1)
  expect(() => readBytes(large)).toThrow('it is larger than 50 MB')
  expect(() => readBytes(folder)).toThrow('it is a folder')
  if (existsSync('/dev/null')) expect(() => readBytes('/dev/null')).toThrow('it is a device or a pipe')
})

test('progress only rises, and ends at 1', async () => {
  const shares = []
  await readFile({ name: '', bytes: Buffer.from('HAT\n'.repeat(5000)), choices: {}, alphabets }, (share) =>
    shares.push(share),
  )
  expect(shares.length).toBeGreaterThan(5)
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  expect(shares.at(-1)).toBe(1)
})

const SAMPLES = [
  BOOK,
  'Quiz\ncategory;answer;round\nThing;"TOP\nHAT";T1\nPlace;A &amp; B;BR\n',
  '# Animals\n1. Red fox\nThing: Top hat\n',
  '{"alphabet":"Greek","bonus":[{"text":"HAT","category":"Thing"}],"Place":["PIER",["A","B"]]}',
  '{"wheels":{"1":[{"value":5,"weight":24}]},"prizes":[{"name":"Kite","value":5}],"envelopes":[1]}',
  '1,MIND,THE,GAP,3,BIG,RED,BUS',
  '#separator:tab\n#deck column:1\nSea\t{{c1::Crab}} walks\t\nSea\tIt swims\tEel',
  "const bank = [{ category: 'Thing', answer: 'Hat' }, 'Mop'];",
].map((sample) => Buffer.from(sample))

const mutated = fc
  .tuple(fc.constantFrom(...SAMPLES), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }))
  .map(([sample, changes]) =>
    changes.reduce((bytes, [at, byte]) => bytes.with(at % bytes.length, byte), Uint8Array.from(sample)),
  )
/** The XML is changed and zipped again, since a changed zip seldom gets as far as its reader. */
const officeFiles = ['quiz.xlsx', 'quiz.ods', 'table.docx', 'paragraphs.docx'].map((name) => {
  const files = Object.entries(unzipSync(readFileSync(`main/content/import/testing/libreoffice/${name}`)))
  const parts = files.filter(([path]) => /^(mimetype|content|xl.(work|sh|_)|word.doc)/.test(path))
  return parts.map(([path, bytes]) => [
    path,
    Buffer.from(bytes)
      .toString()
      .replace(/ xmlns:\w+="[^"]*"/g, ''),
  ])
})
const edit = fc.tuple(fc.nat(), fc.constantFrom('', '""', '"0"', '"-1"', '"99999999999"', '"A1:ZZZ9999999"', '"s"'))
const mutatedOffice = fc
  .tuple(fc.constantFrom(...officeFiles), fc.array(edit, { maxLength: 6 }))
  .map(([parts, edits]) => {
    const changed = parts.map(([path, xml]) => {
      const pieces = xml.split(/("[^"]*"|<\/[\w:-]+>)/)
      for (const [at, text] of /sheet1|content|document/.test(path) ? edits : []) {
        const place = (at % pieces.length) | 1
        if (pieces[place]?.startsWith('"') === (text !== '')) pieces[place] = text
      }
      return [path, pieces.join('')]
    })
    return zipOf(Object.fromEntries(changed), 0)
  })
const punctuated = fc.string({
  unit: fc.constantFrom(...'",;\t|:\n\r -#[]{}1aÉ“”', 'answer', 'category'),
  maxLength: 60,
})
const key = fc.constantFrom(
  'puzzles',
  'answer',
  'name',
  'category',
  'wheels',
  'wedges',
  'prizes',
  'value',
  'alphabet',
  '__proto__',
)
const { shaped } = fc.letrec((tie) => ({
  shaped: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom('HAT', 24, null, true, ''),
    fc.array(tie('shaped'), { maxLength: 3 }),
    fc.dictionary(key, tie('shaped'), { maxKeys: 3 }),
  ),
}))
const choices = fc.record(
  {
    separator: fc.constantFrom(',', ':', '  ', '"', 'a', null),
    hasTitle: fc.boolean(),
    joinsLines: fc.boolean(),
    layout: fc.constantFrom(...LAYOUTS),
    columns: fc.array(fc.constantFrom(...COLUMN_ROLES), { maxLength: 4 }),
    rowBreak: fc.constantFrom('/', 'A', null),
    hasHeader: fc.boolean(),
    answerColumn: fc.nat(3),
    categoryColumn: fc.option(fc.nat(3)),
  },
  { requiredKeys: [] },
)

test.each([
  ['arbitrary bytes', fc.uint8Array({ maxLength: 200 })],
  ['mutated files', mutated],
  ['mutated workbooks and documents', mutatedOffice],
  ['punctuation', punctuated],
  ['JSON of any shape', shaped.map((value) => JSON.stringify(value))],
])('%s are read, or refused with a cause', async (_what, contents) => {
  const property = fc.asyncProperty(contents, choices, async (content, chosen) => {
    const result = await read(content, chosen).catch((thrown) => thrown)
    if (result instanceof Error) expect(result).toBeInstanceOf(Problem)
    else expect(result.problems.filter(({ line, message }) => !(line >= 1 && message))).toEqual([])
  })
  await fc.assert(property, SEEDED)
})

test('every row of a table is a puzzle, a counted duplicate or part of a problem', async () => {
  const cell = fc.oneof(
    fc.constantFrom('HAT', 'Top hat', '', '42', 'x'.repeat(70)),
    punctuated.filter((text) => !/[\r\n]/.test(text)),
  )
  const rows = fc.array(fc.tuple(fc.nat(), cell, cell), { maxLength: 12 })
  const property = fc.asyncProperty(rows, async (body) => {
    const { listed, problems, notes } = await read(csvText([['No', 'Category', 'Answer'], ...body]))
    const merged = Number(/Merged (\d+)/.exec(notes.join())?.[1] ?? 0)
    const leftOut = problems.reduce((sum, { message }) => sum + (parseInt(message) || 1), 0)
    expect(listed.length + merged + leftOut).toBe(body.length)
  })
  await fc.assert(property, SEEDED)
})

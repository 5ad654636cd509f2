import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { dataFolderAt, library, scratchFolder, TestApp } from '../app/testing/test-app'
import { Catalog } from '../content/catalog/catalog'
import { DEFAULT_RULES } from '../content/catalog/default-rules'
import { parseShowFile } from '../content/catalog/show-file'
import { scanJournal } from '../show/journal-format'
import { ShowStore } from '../show/show-store'
import { printLines } from './journal-lines'
import { JsonFile } from './json-file'
import { JsonFolder } from './json-folder'
import { parseVersioned } from './upgrades'

const NAMES = {
  upgrades: [({ name }) => ({ names: [name] }), ({ names }) => ({ names, count: names.length })],
  schema: z.object({ format: z.literal(3), names: z.array(z.string()), count: z.int() }),
}
const OLD = '{ "name": "Ann", "format": 1 }'
const NEW = { format: 3, names: ['Ann'], count: 1 }

const originalsOf = (path) =>
  readdirSync(dirname(path))
    .map((name) => join(dirname(path), name))
    .filter((each) => each.startsWith(`${path}.format-1-`))
const textOf = (path) => readFileSync(path, 'utf8')

function folderWith(name, text) {
  const root = scratchFolder()
  const path = join(root, name)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text, { mode: 0o600 })
  return { folder: dataFolderAt(root), path }
}

test.each([JSON.parse(OLD), { format: 2, names: ['Ann'] }, NEW])(
  'format $format gets just the steps after it',
  (json) => {
    expect(parseVersioned(json, NAMES)).toEqual(NEW)
  },
)

test.each([
  [4, 'a newer Wheelhouse saved it (format 4; this one reads format 3)'],
  [0, 'it is damaged'],
  [1.5, 'it is damaged'],
  [undefined, 'it is damaged'],
])('format %s is refused', (format, message) => {
  expect(() => parseVersioned({ ...NEW, format }, NAMES)).toThrow(message)
})

test.each([
  [
    'a file',
    (folder) => {
      const file = new JsonFile(folder, 'items/a.json', { ...NAMES, print: JSON.stringify })
      return [file.load(), (item) => file.save(item, { fsync: false })]
    },
  ],
  [
    'a folder',
    (folder) => {
      const items = new JsonFolder(folder, 'items', { ...NAMES, print: JSON.stringify })
      return [items.items.get('a'), (item) => items.put('a', item)]
    },
  ],
])('%s is upgraded on reading, and its original kept on the first save', (_kind, open) => {
  const { folder, path } = folderWith('items/a.json', OLD)
  const [item, save] = open(folder)
  expect([item, textOf(path), originalsOf(path)]).toEqual([NEW, OLD, []])
  for (const count of [2, 3]) save({ ...item, count })
  expect([JSON.parse(textOf(path)), originalsOf(path).map(textOf)]).toEqual([{ ...NEW, count: 3 }, [OLD]])
  expect(statSync(originalsOf(path)[0]).mode).toBe(statSync(path).mode)
})

test('a journal is upgraded in memory when read, and on the disk when opened, with its original kept', () => {
  const old = textOf(TestApp.withShow().play('go-on', 'show-puzzle').journalPath)
  const { folder, path } = folderWith('shows/a.jsonl', old)
  const step = (journal) => ({
    ...journal,
    venue: 'Hall',
    records: journal.records.map((each) => ({ ...each, by: 'host' })),
  })
  const store = new ShowStore(folder, [step])
  const read = store.read('a')
  expect([read.header.format, read.header.venue, read.records.at(-1).by, textOf(path)]).toEqual([
    2,
    'Hall',
    'host',
    old,
  ])

  const { journal } = store.open('a')
  journal.append({ type: 'undo' })
  journal.close()
  expect(store.scan('a')).toMatchObject({ damaged: false, isUpgraded: false, header: read.header })
  expect(store.read('a').records).toMatchObject([...read.records, { type: 'undo' }])
  expect(originalsOf(path).map(textOf)).toEqual([old])
})

test('a rule that a journal, a plan or a show file lacks gets its default', () => {
  const showFile = JSON.parse(textOf('main/storage/frozen/workshop-1/Sunday.wheelhouse'))
  const { plan } = showFile
  const rules = { ...plan.rules, giftValue: DEFAULT_RULES.giftValue }
  delete plan.rules.giftValue
  const { folder } = folderWith('plans/a.json', JSON.stringify({ format: 1, plan }))
  expect(new Catalog(library, null, folder).plan('a').rules).toMatchObject(rules)
  expect(parseShowFile(showFile, library.alphabet).plan.rules).toMatchObject(rules)
  expect(scanJournal(printLines([{ format: 1, setup: plan }])).header.setup.rules).toMatchObject(rules)
})

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../app/testing/test-app'
import { alphabets } from '../content/import/testing/read'
import { workbook } from '../content/import/testing/workbook'
import { readFlagPack } from './flag-pack'
import { parseFlags } from './flags'

function flagged(content, choices?) {
  const path = join(scratchFolder(), 'mine')
  writeFileSync(path, content)
  return readFlagPack(path, alphabets, choices)
}

const SHEET = [
  ['Category', 'Answer'],
  ['Thing', 'Big red bus'],
]

test.each([
  ['XLSX', workbook({ One: SHEET })],
  ['JSON', '["Big red bus"]'],
  ['DTA', '3,BIG,RED,BUS'],
  ['plain lines', 'Big red bus\nBig red bus'],
])('--pack reads %s, with no notice where nothing is lost', async (_form, content) => {
  expect(await flagged(content)).toMatchObject({ pack: { puzzles: [{ answer: 'BIG RED BUS' }] }, notice: null })
})

test.each([
  ['Break a leg\nThing,Hat\nPlace,Rome', 'mine: Skipped as a title, header or note: line 1.'],
  [workbook({ One: SHEET, '(Old)': SHEET }), 'mine: Skipped the sheet "(Old)", which is hidden.'],
  [Buffer.from('It\x92s the caf\xe9 table', 'latin1'), 'was read as windows-1252'],
  ['casa;house\nperro;dog', 'Answer with --columns category,answer or --columns answer,category.'],
])('--pack tells of what it skipped or may have misread (%#)', async (content, notice) => {
  expect((await flagged(content)).notice).toContain(notice)
})

test('the flags that answer a doubt go with --pack, and only with it', async () => {
  const { packChoices } = parseFlags(['--pack', 'mine', '--columns', 'answer,hint'])
  const { pack, notice } = await flagged('casa;house', packChoices)
  expect([pack.puzzles, notice]).toMatchObject([[{ answer: 'CASA', hint: 'house' }], null])
  expect(() => parseFlags(['--columns', 'answer'])).toThrow('--columns says how a pack is read, so it needs --pack.')
})

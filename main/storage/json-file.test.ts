import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { dataFolderAt, scratchFolder } from '../app/testing/test-app'
import { JsonFile } from './json-file'

function loadAndSave(prepare) {
  const [folder, warnings] = [scratchFolder(), []]
  const path = join(folder, 'kept.json')
  prepare(path)
  const contents = { upgrades: [], schema: z.object({ answer: z.string() }), without: 'so on', print: String }
  const file = new JsonFile(dataFolderAt(folder, warnings), 'kept.json', contents)
  expect(file.load()).toBeNull()
  file.save('new', { fsync: false })
  return { path, warnings, names: readdirSync(folder) }
}

test('a file that is not JSON is set aside, and never quoted', () => {
  const { path, warnings, names } = loadAndSave((path) => writeFileSync(path, '{"answer":SECRET}'))
  expect(warnings).toEqual([expect.stringMatching(/it is not whole JSON\. It is kept as .*damaged-\d+, and so on\.$/)])
  expect(warnings[0]).not.toContain('SECRET')
  expect([names.length, readFileSync(path, 'utf8')]).toEqual([2, 'new'])
})

test('what the system cannot read is not taken for damaged', () => {
  const { warnings, names } = loadAndSave(mkdirSync)
  expect(warnings).toEqual([expect.stringContaining('it is a folder. It is left as it is, nothing is saved in it')])
  expect(names).toEqual(['kept.json'])
})

import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { hostCommandSchema } from './host-commands'
import { TestServer } from './testing/test-server'

const doc = readFileSync('docs/api.md', 'utf8')
const codesIn = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, code]) => code)

test('the page lists every command with its fields, and no other', () => {
  const rows = doc.split('## Commands')[1].matchAll(/^\| (`.*?) \|(.*?)\|/gm)
  const listed = [...rows].flatMap(([, types, fields]) => codesIn(types).map((type) => [type, codesIn(fields).sort()]))
  const real = hostCommandSchema.options.map(({ shape: { type, ...fields } }) => [
    type.value,
    Object.entries(fields)
      .map(([name, schema]) => (schema.safeParse(undefined).success ? `${name}?` : name))
      .sort(),
  ])
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(real))
})

test.skipIf(process.platform === 'win32')('its curl examples print what it says', async () => {
  const server = await TestServer.open()
  const env = { PATH: process.env.PATH, URL: new URL(server.network.links.host).origin, TOKEN: server.network.apiToken }
  const examples = [...doc.matchAll(/```sh\n([^]*?)```/g)].map(([, script]) => script)
  expect(examples.length).toBeGreaterThan(0)
  for (const script of examples) {
    const { stdout } = await promisify(execFile)('sh', ['-c', script], { env })
    expect(stdout).toBe([...script.matchAll(/^# (.*)$/gm)].map(([, line]) => line).join('\n'))
  }
  expect(server.view.show.redo).toBe('Call T')
})

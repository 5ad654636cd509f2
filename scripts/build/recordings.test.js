import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { recordAll } from './recordings.js'

it('records a clip again only when its notes or the synthesiser change, or its cache is damaged', async () => {
  const root = mkdtempSync(join(tmpdir(), 'wheelhouse-recordings-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const [entry, log] = [join(root, 'scores.js'), join(root, 'log')]
  mkdirSync(join(root, 'synth'))

  async function recorded(scores, level) {
    writeFileSync(log, '')
    writeFileSync(entry, `export { record } from './synth/record.js'; export const SCORES = ${JSON.stringify(scores)}`)
    writeFileSync(
      join(root, 'synth/record.js'),
      `import { appendFileSync } from 'node:fs'
       export const record = (notes) => (appendFileSync(${JSON.stringify(log)}, notes), { peak: ${level}, mp3: [Buffer.from(notes)] })`,
    )
    const clips = await recordAll(entry, root)
    const wanted = Object.entries(scores).map(([name, notes]) => ({
      name,
      facts: { peak: level },
      mp3: Buffer.from(notes),
    }))
    expect(clips).toEqual(wanted)
    return [...readFileSync(log, 'utf8')].sort().join('')
  }

  expect(await recorded({ tile: 'C', miss: 'D' }, 1)).toBe('CD')
  expect(await recorded({ tile: 'C', miss: 'D' }, 1)).toBe('')
  expect(await recorded({ tile: 'C', miss: 'E' }, 1)).toBe('E')
  expect(await recorded({ tile: 'C', miss: 'E' }, 0.5)).toBe('CE')
  writeFileSync(join(root, 'node_modules/.cache/wheelhouse-sounds/tile.json'), '{"hash":')
  expect(await recorded({ tile: 'C', miss: 'E' }, 0.5)).toBe('C')
})

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { build } from 'vite'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { guidePage } from './help-pages.js'
import { papers } from './papers.js'

let root
const read = (path) => readFileSync(join(root, path), 'utf8')

function put(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text)
  }
}

function library(name, facts, files = {}) {
  const manifest = JSON.stringify({ name, version: '1.2.3', ...facts })
  for (const [file, text] of Object.entries({ 'package.json': manifest, 'index.js': 'console.log(1)', ...files }))
    put({ [`node_modules/${name}/${file}`]: text })
}

/** One build for each source, as the app has. */
async function noticesOf(...sources) {
  const { note, write } = papers(root)
  for (const source of sources) {
    put({ 'entry.js': source })
    const plugins = source === sources.at(-1) ? [note, write] : [note]
    const rollupOptions = { input: join(root, 'entry.js') }
    await build({ root, configFile: false, logLevel: 'silent', plugins, build: { rollupOptions } })
  }
  return read('out/THIRD-PARTY-NOTICES.txt')
}

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'wheelhouse-'))
  put({ LICENSE: readFileSync('LICENSE'), 'README.md': '', 'data/licences/words.txt': 'Words <by> Di' })
  put({ 'scripts/build/help.css': '' })
})
afterEach(() => rmSync(root, { recursive: true }))

test('the notices follow what each build bundles, styles too, and nothing that is only installed', async () => {
  library('code', { license: 'Apache-2.0' }, { LICENSE: 'Terms of code', 'NOTICE.txt': 'Notice of code' })
  library('@type/face', { license: 'OFL-1.1' }, { 'licence.md': 'Terms of face', 'a.css': 'p { color: red }' })
  library('unused', { license: 'MIT' }, { LICENSE: 'Terms of unused' })
  const notices = await noticesOf('import "code"', 'import "@type/face/a.css"')
  expect(notices).toMatch(/@type\/face 1\.2\.3 \(OFL-1\.1\)[^]*Terms of face[^]*Terms of code\s+Notice of code[^]*<by>/)
  expect(notices).not.toContain('unused')
  expect(read('out/help/licences.html')).toMatch(/Terms of face[^]*Words &#60;by&#62; Di/)
  expect(await noticesOf('import "unused"')).not.toContain('Terms of code')
})

test('a package that only names MIT gets its text, under its own author', async () => {
  library('brief', { license: 'MIT', author: { name: 'Ann' } })
  expect(await noticesOf('import "brief"')).toMatch(/Copyright \(c\) Ann\s+Permission is hereby granted/)
})

test.each([
  [{ license: 'GPL-3.0' }, 'odd is bundled, and its licence (GPL-3.0) is not among'],
  [{ license: 'MIT AND GPL-3.0' }, 'its licence (MIT AND GPL-3.0)'],
  [{}, 'its licence (undefined)'],
  [{ license: 'ISC' }, 'odd is bundled, and its package holds no licence text'],
])('the build stops at %o', async (facts, message) => {
  library('odd', facts)
  await expect(noticesOf('import "odd"')).rejects.toThrow(message)
})

test("the guide joins the README's pages, and links only within itself", async () => {
  put({
    'README.md': '| [One](docs/one.md) |\n| [Two](docs/two.md) |\n| [Tests](docs/testing.md) |',
    'docs/one.md': '# One\n\n[a](two.md#its-keys) [b](testing.md) [c](https://example.com) `<i>` <script>',
    'docs/two.md': '# Two\n\n## Its `keys`\n\n| Key |\n| - |\n| **Y** |',
  })
  const html = await guidePage(root)
  expect(html).toContain('<p><a href="#two.its-keys">a</a> b c <code>&#60;i&#62;</code> &#60;script&#62;</p>')
  expect(html).toContain('<h2 id="two.its-keys">')
  expect(html).toContain('<table><tr><th>Key</th></tr><tr><td><strong>Y</strong></td></tr></table>')
})

test('every link in the real guide leads somewhere', async () => {
  const html = await guidePage('.')
  const targets = [...html.matchAll(/href="#(.*?)"/g)].map(([, id]) => id)
  expect(targets).toContain('hosting')
  expect(targets.filter((id) => !html.includes(`id="${id}"`))).toEqual([])
})

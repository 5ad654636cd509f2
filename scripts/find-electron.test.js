import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { whyNoDownload } from './find-electron.js'

/** A checkout whose Electron has never been downloaded. `find` runs the finder in it, as on that platform. */
function freshCheckout() {
  // Inside node_modules, so that the copy of Electron's package finds what it depends on.
  mkdirSync('node_modules/.cache', { recursive: true })
  const project = mkdtempSync('node_modules/.cache/checkout-')
  const withoutProgram = (path) => !/electron[\\/](dist|path\.txt)$/.test(path)
  cpSync('node_modules/electron', join(project, 'node_modules/electron'), { recursive: true, filter: withoutProgram })
  for (const file of ['scripts/find-electron.js', 'package.json']) cpSync(file, join(project, file))
  onTestFinished(() => rmSync(project, { recursive: true }))

  async function find(env, platform = process.platform) {
    const script = `import("./scripts/find-electron.js").then((it) => console.log(JSON.stringify(it.findElectron("${platform}"))))`
    const options = { cwd: project, env: { PATH: process.env.PATH, ...env } }
    const { stdout } = await promisify(execFile)(process.execPath, ['-e', script], options)
    return JSON.parse(stdout.trim().split('\n').at(-1))
  }
  return { project, find }
}

test.each([
  ['win32', 'electron.exe'],
  ['darwin', 'Electron.app/Contents/MacOS/Electron'],
])('on %s the override works before any download', async (platform, program) => {
  const { project, find } = freshCheckout()
  const env = { ELECTRON_OVERRIDE_DIST_PATH: resolve(project, 'own') }
  expect((await find(env, platform)).problem).toContain('there is no Electron in that folder')
  const path = resolve(project, 'own', program)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, '')
  expect(await find(env, platform)).toEqual({ path })
  expect(readFileSync(join(project, 'node_modules/electron/path.txt'), 'utf8')).toBe(program)
})

test.each([
  [
    'Error: An Application Control policy has blocked this file.',
    {},
    '22.12.0',
    /blocked this file\. .*Smart App Control/,
  ],
  ['TypeError: fetch failed', { HTTPS_PROXY: 'set' }, '24.0.0', /fetch failed\. .*ELECTRON_GET_USE_PROXY=1/],
  ['Error [ERR_REQUIRE_ESM]: no', {}, '20.19.0', /asks for Node 22\.12, and this is 20\.19\.0/],
])('a download that prints %j is explained', (stderr, env, node, advice) => {
  expect(whyNoDownload(`${stderr}\n    at somewhere`, env, node)).toMatch(advice)
})

test('when the download is refused, the problem names the cause and the override', async () => {
  const { find } = freshCheckout()
  let requests = 0
  const mirror = createServer((_request, response) => (requests++, response.writeHead(404).end()))
  await new Promise((listening) => mirror.listen(0, '127.0.0.1', listening))
  onTestFinished(() => mirror.close())

  const { problem } = await find({
    ELECTRON_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
    electron_config_cache: 'cache',
  })
  expect(requests).toBeGreaterThan(0)
  expect(problem).toMatch(/Electron could not be downloaded\. The cause: .*404.*ELECTRON_OVERRIDE_DIST_PATH/)
})

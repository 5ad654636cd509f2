import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, expectPageAt, playTossUp, remove, scratchFolder, showFlags, succeed, test } from './support'

// With what `npm ci` has left in the cache. The name `wheelhouse` is another package's on npm, so it is never asked for.
const OFFLINE = { npm_config_offline: 'true', npm_config_audit: 'false', npm_config_fund: 'false' }
const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
let folder

test.beforeEach(() => void (folder = scratchFolder()))
test.afterEach(() => remove(folder))

const npm = (cwd, ...args) => succeed('npm', args, { cwd, env: OFFLINE })

/** The sources as they stand, with nothing installed or built. */
async function freshRepository() {
  const repository = join(folder, 'repository')
  const ignored = ['.git', 'node_modules', 'out', 'release', 'test-results', '.scratch']
  for (const path of readdirSync('.').filter((name) => !ignored.includes(name)))
    cpSync(path, join(repository, path), { recursive: true })
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false']
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Test']])
    await succeed('git', args, { cwd: repository })
  return repository
}

const SOURCES = {
  'npm pack': async () => {
    await npm('.', 'pack', '--pack-destination', folder)
    return join(folder, `wheelhouse-${version}.tgz`)
  },
  'a git URL @slow': async () => `git+${pathToFileURL(await freshRepository())}`,
}

for (const [name, source] of Object.entries(SOURCES)) {
  test(`it checks a file, serves, and runs a show, installed from ${name}`, async ({ app, open, background }) => {
    const cwd = join(folder, 'home')
    mkdirSync(cwd)
    writeFileSync(join(cwd, 'package.json'), '{}')
    // This checkout's Electron stands in for the peer that npm would fetch.
    await npm(cwd, 'install', await source(), resolve('node_modules/electron'))

    const installed = join(cwd, 'node_modules/wheelhouse')
    expect(JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).peerDependencies).toHaveProperty(
      'electron',
    )
    const held = ['LICENSE', 'out/THIRD-PARTY-NOTICES.txt', 'main', 'node_modules'].filter((path) =>
      existsSync(join(installed, path)),
    )
    expect(held).toEqual(['LICENSE', 'out/THIRD-PARTY-NOTICES.txt'])

    const wheelhouse = join(cwd, 'node_modules/.bin/wheelhouse')
    writeFileSync(join(cwd, 'mine.txt'), 'Thing: Paper hat')
    const { puzzles } = JSON.parse(await succeed(wheelhouse, ['check', '--json', 'mine.txt'], { cwd }))
    expect(puzzles).toMatchObject([{ answer: 'PAPER HAT' }])

    // The second has no Electron, and falls back.
    for (const [args, env] of [
      [['serve'], {}],
      [[], { ELECTRON_OVERRIDE_DIST_PATH: cwd }],
    ]) {
      const { child, output } = background(wheelhouse, [...args, '--port', '0', '--data-dir', 'served'], { cwd, env })
      await expect.poll(output).toContain('Token: ')
      await expectPageAt(/^Board: (http:\/\/(127\.0\.0\.1|localhost):\S+)/m.exec(output())[1])
      child.kill()
      await once(child, 'close')
    }

    await open(wheelhouse, showFlags(app), { cwd })
    await playTossUp(app)
  })
}

for (const first of [['ci'], ['start', '--', '--version']]) {
  test(`in a fresh clone, npm ${first[0]} builds, and npm start does not build again @slow`, async () => {
    const clone = await freshRepository()
    await npm(clone, ...first)
    const builtAt = () => statSync(join(clone, 'out/main/desktop.js')).mtimeMs
    const before = builtAt()
    expect(await npm(clone, 'start', '--silent', '--', '--version')).toBe(`${version}\n`)
    expect(builtAt()).toBe(before)
    expect(await succeed('git', ['status', '--porcelain'], { cwd: clone })).toBe('')
  })
}

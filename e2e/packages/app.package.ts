import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { basename, dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { xdotool } from '../support/desktop'
import { libraryOf } from '../support/library'
import { SWITCHES } from '../support/wheelhouse'
import { expect, expectPageAt, playTossUp, remove, run, scratchFolder, showFlags, succeed, test } from './support'

const SHOW_FILE = resolve('main/storage/frozen/workshop-1/Sunday.wheelhouse')
const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
let copy, mirror, unpacked, program

test.skip(process.platform !== 'linux', 'knows only the layout of a Linux package')

function npmRunPackage(...targets) {
  const env = {
    ELECTRON_OVERRIDE_DIST_PATH: dirname(createRequire(import.meta.url)('electron')),
    ELECTRON_BUILDER_BINARIES_MIRROR: process.env.ELECTRON_BUILDER_BINARIES_MIRROR,
    ELECTRON_BUILDER_CACHE: join(copy, 'cache'),
    ELECTRON_BUILDER_COMPRESSION_LEVEL: '1',
  }
  return run('npm', ['run', 'package', '--', ...targets], { cwd: copy, env })
}

test.beforeAll(async () => {
  test.setTimeout(600_000)
  // It has none of electron-builder's tools, like a machine with no network.
  mirror = createServer((_request, response) => response.writeHead(404).end())
  await once(mirror.listen(0, '127.0.0.1'), 'listening')
  process.env.ELECTRON_BUILDER_BINARIES_MIRROR = `http://127.0.0.1:${mirror.address().port}/`
  copy = scratchFolder()
  for (const path of ['data', 'out', 'resources', 'scripts', 'electron-builder.yml', 'LICENSE', 'package.json'])
    cpSync(path, join(copy, path), { recursive: true })
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'))

  const made = await npmRunPackage('dir')
  expect(made, made.stderr).toMatchObject({ code: 0 })
  unpacked = join(copy, /^Made (release\/.*unpacked)$/m.exec(made.stdout)[1])
  program = join(unpacked, 'wheelhouse')
})

test.afterAll(() => {
  mirror.close()
  remove(copy)
})

test('the package holds the build, the data and the notices, and nothing else', () => {
  const filesIn = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((file) => join(folder, file))]
  const expected = [...filesIn('out'), ...filesIn('data'), 'package.json', 'resources', 'resources/icon.png']
  const held = listPackage(join(unpacked, 'resources/app.asar'), { isPack: false }).map((path) => path.slice(1))
  // The notices lie beside the archive, where anyone can read them.
  expect([...held, 'out/THIRD-PARTY-NOTICES.txt'].sort()).toEqual(expected.sort())
  const beside = (name) => readFileSync(join(unpacked, 'resources', name), 'utf8')
  expect(beside('LICENSE.txt')).toBe(readFileSync('LICENSE', 'utf8'))
  expect(beside('THIRD-PARTY-NOTICES.txt')).toBe(readFileSync('out/THIRD-PARTY-NOTICES.txt', 'utf8'))
  expect(readdirSync(unpacked)).toEqual(expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']))
})

test('its fuses are set, and it cannot be run as Node', async () => {
  const wire = await getCurrentFuseWire(program)
  const fuses = Object.entries(wire).map(([index, state]) => [FuseV1Options[index], String.fromCharCode(state)])
  expect(Object.fromEntries(fuses)).toMatchObject({
    RunAsNode: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    EnableEmbeddedAsarIntegrityValidation: '1',
    OnlyLoadAppFromAsar: '1',
  })
  const env = { ELECTRON_RUN_AS_NODE: '1' }
  const { stdout, stderr } = await run(program, [...SWITCHES, '--inspect=127.0.0.1:0', '--version'], { env })
  expect(stdout).toBe(`${version}\n`)
  expect(stderr).not.toContain('Debugger listening')
})

test('the deb and the AppImage would open show files, on X11 @slow', async () => {
  const { build } = await import('electron-builder')
  const entries = []
  // True stops each target just before it needs its tool.
  const effectiveOptionComputed = async (plan) => entries.push(plan.desktop ?? readFileSync(plan[1], 'utf8')) > 0
  const config = { electronVersion: readFileSync(join(unpacked, 'version'), 'utf8').trim().replace(/^v/, '') }
  await build({ projectDir: copy, prepackaged: unpacked, linux: ['deb', 'AppImage'], config, effectiveOptionComputed })
  expect(entries).toHaveLength(2)
  for (const entry of entries) {
    expect(entry).toMatch(/^Exec=\S+ "?--ozone-platform=x11"? %U$/m)
    expect(entry).toMatch(/^MimeType=application\/x-wheelhouse;$/m)
  }
})

test('it plays a toss-up, serves a board, imports a file, and takes a show file from a second start', async ({
  app,
  open,
}) => {
  await open(program, [...SWITCHES, ...showFlags(app), '--port', '0'])
  await playTossUp(app)
  const boardLink = () =>
    new Promise((found) =>
      window.desk.subscribe(({ view: { network } }) => network.links && found(network.links.board)),
    )
  await expectPageAt(await app.console.evaluate(boardLink))

  await app.button('Home').click()
  await app.button('Library').click()
  const { drop, expectBoards, expectAnswers } = libraryOf(app)
  await drop('Drop to import', 'more.csv', 'category,answer\nThing,Wet dog')
  await expectBoards('WET DOG')
  await app.button('Import 1 puzzle').click()
  await expectAnswers('WET DOG')

  const second = await succeed(program, [...SWITCHES, '--data-dir', app.dataDir, pathToFileURL(SHOW_FILE).href])
  expect(second).toContain('was handed to')
  await expect(app.console.getByRole('dialog')).toContainText('Sunday')
  await expect(app.button('Open this show')).toBeVisible()
})

test('under Wayland it starts again on X11, with the same show file', async ({ app, background }) => {
  const args = [...SWITCHES, '--data-dir', app.dataDir, SHOW_FILE]
  const { child } = background(program, args, { env: { XDG_SESSION_TYPE: 'wayland' } })
  expect(await once(child, 'exit')).toEqual([0, null])
  const lock = join(app.dataDir, 'SingletonLock')
  await expect.poll(() => readdirSync(app.dataDir)).toContain('SingletonLock')
  const pid = Number(readlinkSync(lock).split('-').at(-1))
  try {
    expect(await succeed('ps', ['-ww', '-o', 'args=', '-p', String(pid)])).toContain(
      `--ozone-platform=x11 ${args.join(' ')}`,
    )
    await expect(() => xdotool('search', '--onlyvisible', '--name', '^Wheelhouse Board$')).toPass()
  } finally {
    process.kill(pid, 'SIGKILL')
  }
})

test('every target that can be made is, and the others are named with their cause @slow', async () => {
  const { code, stdout } = await npmRunPackage()
  expect(code).toBe(0)
  for (const target of ['AppImage', 'deb'])
    expect(stdout).toContain(`Could not make ${target}: electron-builder's tool for it could not be downloaded`)
  const [, archive] = /^Made (.*\.tar\.gz)$/m.exec(stdout) ?? []
  expect(archive, `A tar.gz needs 7za on the PATH.\n${stdout}`).toBeDefined()
  await succeed('tar', ['-xzf', archive], { cwd: copy })
  const extracted = join(copy, basename(archive, '.tar.gz'), 'wheelhouse')
  expect(await succeed(extracted, [...SWITCHES, '--version'])).toBe(`${version}\n`)

  expect(await npmRunPackage('deb')).toMatchObject({ code: 1, stdout: expect.stringContaining('Could not make deb') })
  expect(await npmRunPackage('dmg')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no target called "dmg"'),
  })
})

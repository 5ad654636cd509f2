import { spawn } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { hasTwoScreens, NEEDS_TWO_SCREENS, xdotool } from './support/desktop'
import { expect, SWITCHES, test, THREE, TITLES, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

const electron = () => createRequire(import.meta.url)('electron')
const { version } = JSON.parse(readFileSync('package.json', 'utf8'))

function start(program, args, env = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env } })
  const result = { stdout: '', stderr: '' }
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (chunk) => (result[stream] += chunk))
  // Chromium logs a line of its own on a machine with no D-Bus.
  const ours = () => result.stderr.replace(/^\[.*ERROR:.*bus.*\n/gm, '')
  return {
    child,
    ended: new Promise((ended) => child.on('close', (code) => ended({ ...result, stderr: ours(), code }))),
  }
}

const ways = {
  'electron .': (...args) => start(electron(), [...SWITCHES, '.', ...args]).ended,
  'npm start': (...args) => start(process.execPath, ['scripts/start.js', ...args], { DISPLAY: '' }).ended,
}

for (const [way, run] of Object.entries(ways)) {
  test(`${way} prints its version and its help`, async () => {
    expect(await run('--version')).toMatchObject({ code: 0, stdout: `${version}\n` })
    expect(await run('--help')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/--players[^]*--preset[^]*--pack[^]*--seed[^]*--data-dir/),
    })
  })

  test(`${way} gives one line for a bad flag or file`, async () => {
    expect(await run('--colour')).toEqual({
      code: 1,
      stdout: '',
      stderr: 'wheelhouse: Unknown flag --colour. See --help.\n',
    })
    expect(await run('--pack', 'absent.csv')).toEqual({
      code: 1,
      stdout: '',
      stderr: 'wheelhouse: Cannot use the pack absent.csv: there is no such file or folder.\n',
    })
  })
}

test("npm start opens both windows, with paths taken from the user's folder", async ({ app }) => {
  test.skip(!hasTwoScreens, NEEDS_TWO_SCREENS)
  writeFileSync(join(app.dataDir, 'mine.csv'), 'category,answer\nThing,PAPER HAT\nThing,')
  const args = [resolve('scripts/start.js'), ...THREE, '--pack', 'mine.csv', '--data-dir', 'here']
  const { child, ended } = start(process.execPath, args, { INIT_CWD: app.dataDir })
  try {
    for (const title of Object.values(TITLES)) {
      await expect(() => xdotool('search', '--onlyvisible', '--name', `^${title}$`)).toPass({ timeout: 30_000 })
    }
    expect(existsSync(join(app.dataDir, 'here', 'shows'))).toBe(true)
  } finally {
    child.kill()
  }
  expect((await ended).stderr).toContain('wheelhouse: Left out of mine.csv: line 3 (it has no answer).')
})

test('a second start on the same data leaves the running show alone', async ({ app }) => {
  await app.launch(...THREE)
  const second = await ways['electron .']('--data-dir', app.dataDir, '--players', 'Di,Ed')
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining('already running') })
  expect(app.journals()).toHaveLength(1)
  await app.keys('Space')
})

import { chromium } from '@playwright/test'
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { hasTwoScreens, NEEDS_TWO_SCREENS, xdotool } from '../support/desktop'
import { test as base, expect, THREE, TITLES } from '../support/wheelhouse'

/** As in a user's terminal, with nothing of the npm that runs these tests. */
export const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(cache|registry)$)|INIT_CWD$)/.test(name)),
)

export const run = (program, args, { cwd, env }: { cwd?; env? } = {}) =>
  new Promise<{ code; stdout; stderr }>((ended) =>
    execFile(program, args, { cwd, env: { ...ENV, ...env } }, (error, stdout, stderr) =>
      ended({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ),
  )

export async function succeed(...command: Parameters<typeof run>) {
  const { code, stdout, stderr } = await run(...command)
  expect(code, `${command[0]} ${command[1].join(' ')}\n${stdout}\n${stderr}`).toBe(0)
  return stdout
}

export const scratchFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'wheelhouse package ')))
export const remove = (folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })

export const test = base.extend({
  /** Starts a program, and gives `output()`. Whatever still holds its pipes is waited for at the end. */
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- so that it ends before the data folder goes
  background: async ({ app: _app }, use) => {
    const started = []
    await use((program, args, { cwd, env }: { cwd?; env? } = {}) => {
      const child = spawn(program, args, { cwd, env: { ...ENV, ...env } })
      let output = ''
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk))
      started.push({ child, closed: once(child, 'close') })
      return { child, output: () => output }
    })
    for (const { child } of started) child.kill()
    await Promise.all(started.map(({ closed }) => closed))
  },

  /** Starts the app as a user would, and fills in `app`'s pages. A package's main process takes no debugger. */
  open: async ({ app, background }, use) => {
    test.skip(!hasTwoScreens, NEEDS_TWO_SCREENS)
    const pids = []
    await use(async (program, args, options) => {
      const { output } = background(program, [...args, '--remote-debugging-port=0', '--data-dir', app.dataDir], options)
      const addresses = () => [...output().matchAll(/DevTools listening on (\S+)\n/g)].map(([, address]) => address)
      await expect.poll(output).toContain('DevTools listening')
      const browser = await chromium.connectOverCDP(addresses().at(-1))
      const session = await browser.newBrowserCDPSession()
      const { processInfo } = await session.send('SystemInfo.getProcessInfo')
      pids.push(processInfo.find(({ type }) => type === 'browser').id)

      for (const role of ['console', 'board']) {
        const find = () =>
          browser
            .contexts()[0]
            .pages()
            .find((page) => page.url().includes(`/${role}/`))
        await expect.poll(() => find() !== undefined).toBe(true)
        app[role] = find()
        app[role].on('pageerror', (error) => app.errors.push(`${role}: ${error.stack}`))
      }
      await expect(app.console.getByRole('main')).toBeVisible()
      await expect.poll(() => app.board.evaluate(() => [innerWidth, innerHeight])).toEqual([1920, 1080])
      await expect(() => expect(xdotool('getactivewindow', 'getwindowname')).toBe(TITLES.console)).toPass()
      return { pid: pids.at(-1) }
    })
    for (const pid of pids) process.kill(pid, 'SIGKILL')
  },
})

const ANSWER = 'LONG PUZZLES KEEP THE TILES TURNING ROUND FOR AGES'
export const showFlags = (app) => [...THREE, ...app.pack(`Phrase,${ANSWER}`)]

/** With real keys, in a show that was opened with `showFlags`. */
export async function playTossUp(app) {
  for (const key of ['space', 'space', 'space']) await app.stepBy(() => xdotool('key', key))
  await expect(app.puzzle).toHaveAccessibleName(/^Puzzle: .*[A-Z]/)
  xdotool('key', '2')
  await expect(app.podium('Bo')).toHaveAttribute('data-status', 'buzzed')
  await app.stepBy(() => xdotool('key', 'y'))
  await expect(app.podium('Bo')).toContainText('$1,000')
  await expect(app.puzzle).toHaveAccessibleName(`Puzzle: ${ANSWER}`)
}

/** The server runs on a thread of its own, and reads its pages from the build. */
export async function expectPageAt(link) {
  const html = await (await fetch(link)).text()
  const [, script] = /<script[^>]* src="(.*?)"/.exec(html)
  const response = await fetch(new URL(script, link))
  expect([response.status, response.headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')])
  expect((await response.text()).length).toBeGreaterThan(100)
}

export { expect }

import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, THREE, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

/** All that main sends to the board, on any channel, through a toss-up, a round and the bonus round. */
async function trafficFor(app, answer) {
  await app.launch(...THREE, ...app.pack(`Thing,${answer}`))
  await app.inMain('board', ({ webContents }) => {
    globalThis.traffic = []
    const { mainFrame } = webContents
    const send = mainFrame.send.bind(mainFrame)
    mainFrame.send = (...message) => globalThis.traffic.push(message) && send(...message)
  })
  await app.keys('Space', 'Space')
  await app.jumpTo('Round 2')
  await app.keys('Space')
  await app.landOn('Mystery (wedge 5)')
  await app.keys('t', 'n', 'Enter', 'n', 'Ctrl+Z', 'Ctrl+Shift+Z')
  await app.clicks('Swap')
  await app.jumpTo('Bonus round')
  await app.clicks('Name Bo the winner', 'Skip the spin')
  await app.keys('Space', 'Space', 'v', 'w', 'x', 'u', 'Space', 'Enter', 'n')
  const traffic = await app.electron.evaluate(() => globalThis.traffic)
  await app.quit()
  return traffic
}

test("the board's traffic is the same whatever the hidden letters are", async ({ app }) => {
  const first = await trafficFor(app, 'MAGIC TOPAZ')
  const second = await trafficFor(app, 'FOGGY TABBY')
  expect(first.length).toBeGreaterThan(20)
  expect(JSON.stringify(first)).toContain('"character":"T"')
  expect(second).toEqual(first)
  expect(JSON.stringify(first)).not.toMatch(/MAGIC|TOPAZ|seed|answer"|order|mysteryPrizeAt|25000/)
})

test('no puzzle is in any file that a window can load', () => {
  const answers = readdirSync('data/puzzles').flatMap((file) =>
    JSON.parse(readFileSync(join('data/puzzles', file), 'utf8')).puzzles.map(({ answer }) => answer.toUpperCase()),
  )
  const bundle = ['out/renderer', 'out/preload']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /\.(c?js|html|css)$/.test(file))
    .map((file) => readFileSync(file, 'utf8').toUpperCase())
    .join('\n')
  expect(answers.length).toBeGreaterThanOrEqual(150)
  expect(bundle).toContain('WHEELHOUSE BOARD')
  expect(answers.filter((answer) => bundle.includes(answer))).toEqual([])
})

test('the board can only listen, and loads nothing but its own pages', async ({ app }) => {
  await app.launch(...THREE)
  const reach = await app.board.evaluate(async () => ({
    bridge: Object.keys(window.board),
    others: [typeof window.desk, typeof window.require, typeof window.process],
    origins: [...new Set(performance.getEntriesByType('resource').map(({ name }) => name.split('/', 3).join('/')))],
    data: await Promise.all(
      ['/data/puzzles/general.json', '/media/..%2Fopen-show.txt'].map(async (path) => (await fetch(path)).status),
    ),
    policy: (await fetch(location.href)).headers.get('content-security-policy'),
  }))
  expect(reach.bridge).toEqual(['subscribe'])
  expect(reach.others).toEqual(['undefined', 'undefined', 'undefined'])
  expect(reach.origins.filter((origin) => origin !== 'app://wheelhouse')).toEqual([])
  expect(reach.data).toEqual([404, 404])
  expect(reach.policy).toMatch(/^default-src 'none';[^*]*$/)
  await expect.poll(() => app.errors.length).toBe(2)
  expect(app.errors.splice(0).join()).toMatch(/404.*404/)
})

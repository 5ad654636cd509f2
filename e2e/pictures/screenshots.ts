import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SPIN_MS } from '../../main/engine/core/spin'
import { WHEEL_HOLD_MS } from '../../shared/direction'
import { THEMES } from '../../shared/look'
import { PHRASES, prepareLesson } from '../support/classroom'
import { unplugProjector } from '../support/desktop'
import { builderOf } from '../support/party'
import { expect, test } from '../support/wheelhouse'
import { BOARD_SIZES, CONSOLE_SIZE, photograph, resize } from './camera'
import { ORDINARY, WORST } from './content'
import { LEGS } from './legs'
import { room } from './room-leg'
import { Remote } from './remote'
import { beat, holdTime, letPass, settle } from './time'
import { tour } from './tour'

const README_PICTURES = {
  'full-swing': { board: 'board.jpg', console: 'console.png' },
  'buzz-in': { board: 'buzz.jpg' },
  'round-won': { board: 'winner.jpg' },
  'bonus-clock': { board: 'bonus.jpg' },
  finale: { board: 'finale.jpg' },
  'break-leaderboard': { board: 'room.jpg' },
}
const ROUTES = { show: LEGS, room: [room] }

for (const content of [ORDINARY, WORST]) {
  for (const [theme, route] of THEMES.flatMap((theme) => Object.keys(ROUTES).map((route) => [theme, route]))) {
    test(`the ${route} with ${content.name} content, ${theme} theme`, async ({ app }) => {
      const folder = join('test-results', 'screenshots', `${content.name}-${theme}`, route)
      const isStudio = theme === 'studio'
      rmSync(folder, { recursive: true, force: true })
      let count = 0

      async function shoot(stop, roles) {
        const number = String(++count).padStart(2, '0')
        // A theme changes only the board's colours, so one size shows it.
        const sizes = isStudio ? { board: BOARD_SIZES, console: [CONSOLE_SIZE] } : { board: [BOARD_SIZES[0]] }
        for (const role of roles) {
          for (const size of sizes[role] ?? []) {
            const format = role === 'board' ? 'jpeg' : 'png'
            const subfolder = join(folder, `${role}-${size.width}x${size.height}`)
            await resize(app[role], size)
            const picture = await photograph(app[role], format)
            mkdirSync(subfolder, { recursive: true })
            writeFileSync(join(subfolder, `${number}-${stop}.${format}`), picture)

            const forReadme =
              content === ORDINARY && isStudio && size === sizes[role][0] && README_PICTURES[stop]?.[role]
            if (forReadme) writeFileSync(join('docs', 'images', forReadme), picture)
          }
        }
      }
      await tour(app, content, theme, shoot, ROUTES[route])
    })
  }
}

const FILM = { size: { width: 640, height: 360 }, frameMs: 50 }

test('a spin, as a moving picture', async ({ app }) => {
  await app.launch('--players', ORDINARY.players.join(), '--seed', '7')
  const remote = await Remote.connect(app)
  await holdTime(app)
  await resize(app.board, FILM.size)
  await remote.jumpTo('Round 1')
  await remote.step('show-puzzle')
  await letPass(app)

  const frames = []
  async function shoot(lengthMs, atMs?) {
    await settle(app.board, atMs)
    const path = join(app.dataDir, `${frames.length}.png`)
    writeFileSync(path, await photograph(app.board, 'png'))
    frames.push(['-d', String(lengthMs), path])
  }
  await remote.step('spin')
  await expect(app.board.locator('[data-wheel-disc]')).toBeVisible()
  for (let ms = FILM.frameMs; ms <= SPIN_MS; ms += FILM.frameMs) await shoot(FILM.frameMs, ms)
  await beat(app)
  await expect(app.board.locator('.result')).toBeVisible()
  await shoot(WHEEL_HOLD_MS)
  execFileSync('img2webp', ['-lossy', '-q', '55', ...frames.flat(), '-o', join('docs', 'images', 'spin.webp')])
})

test('a lesson on one screen', async ({ app }) => {
  unplugProjector()
  await app.launch('--seed', '7')
  await prepareLesson(app, PHRASES, { groups: 5, minutes: 25, language: 'es' })
  await app.button('Start lesson').click()
  await app.keys('Space', 'Space', 'Ctrl+H', 'Space')
  await app.console.waitForTimeout(4600)
  await app.console.mouse.move(300, 300)
  await settle(app.console)
  await app.console.screenshot({ path: join('docs', 'images', 'one-screen.jpg'), quality: 84 })
})

test('a client’s title card and sponsors', async ({ app }) => {
  await app.launch()
  const builder = builderOf(app)
  for (const name of ['Show builder', '10 minutes']) await app.button(name).click()
  await builder.select('Title card')
  await app.button('Add Slide').click()
  await builder.type('Heading', 'With thanks to our sponsors')
  await builder.choose('a picture', 'bakery.svg')
  for (const name of ['cycles.svg', 'printers.svg']) await builder.choose('another picture', name)
  await builder.tab('Prizes')
  await app.button('Brand…').click()
  await builder.type('Title', 'Harbour Year-End Party')
  await builder.type('Colour of the set', '#12294b')
  await builder.type('Colour of the highlights', '#ff7a00')
  await builder.choose('a logo', 'navy-logo.svg')
  const remote = await Remote.connect(app)
  await remote.send({ type: 'new-show', names: ORDINARY.players, preset: '', plan: remote.view.workshop.plans[0].id })
  await resize(app.board, BOARD_SIZES[1])
  for (const name of ['brand', 'sponsors']) {
    await app.board.waitForTimeout(1000)
    await settle(app.board)
    writeFileSync(join('docs', 'images', `${name}.jpg`), await photograph(app.board, 'jpeg'))
    await remote.step('go-on')
  }
})

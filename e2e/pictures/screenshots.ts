import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { THEMES } from '../../shared/look'
import { test } from '../support/wheelhouse'
import { BOARD_SIZES, CONSOLE_SIZE, photograph, resize } from './camera'
import { ORDINARY, WORST } from './content'
import { LEGS } from './legs'
import { room } from './room-leg'
import { tour } from './tour'

const README_PICTURES = {
  'full-swing': { board: 'board.jpg', console: 'console.png' },
  'mid-spin': { board: 'wheel.jpg' },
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

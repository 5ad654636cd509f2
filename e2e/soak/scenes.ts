import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, soon, standing } from './app'
import { SEED } from './size'

export const ANSWER = 'LONG PUZZLES KEEP THE TILES TURNING ROUND FOR AGES'

/** A new show whose one puzzle is long enough for a toss-up to outlast a fault. */
export async function openShow(app, players = 'Ann,Bo,Cy', ...flags) {
  const pack = join(app.dataDir, 'pack.csv')
  writeFileSync(pack, `category,answer\nPhrase,${ANSWER}`)
  await app.launch('--players', players, '--seed', String(SEED), '--pack', pack, ...flags)
}

export function jumpTo(app, name) {
  return app.play({ type: 'jump', segment: app.view.show.rundown.findIndex((segment) => segment.name === name) })
}

export async function outlastsKill(app) {
  await soon(() => app.view.show.saveProblem).toBeNull()
  const before = standing(app.view)
  await app.kill()
  await app.launch()
  expect([app.notices, standing(app.view)]).toEqual([[], before])
}

export const tilesUp = ({ scene }) => scene.tiles.filter(({ shown }) => shown).length

/** How to start each kind of clock, and how to see that the show has gone on from it. */
export const CLOCKS = {
  'a spin': {
    async start(app) {
      await jumpTo(app, 'Round 1')
      await app.play('show-puzzle', 'spin')
    },
    goesOn: (app) => soon(() => app.board.scene.wheel.spinningFrom).toBeNull(),
  },
  'a toss-up': {
    async start(app) {
      await jumpTo(app, 'Toss-up')
      await app.play('show-puzzle', 'start-tiles')
    },
    async goesOn(app) {
      const before = tilesUp(app.board)
      await soon(() => tilesUp(app.board)).toBeGreaterThan(before)
    },
  },
  'the bonus clock': {
    async start(app) {
      await app.play({ type: 'correct-seat', seatId: 1, total: app.board.podiums[1].total + 100 })
      await jumpTo(app, 'Bonus round')
      const picks = [...'BCDA'].map((letter) => ({ type: 'call-letter', letter }))
      await app.play('skip-bonus-spin', 'show-puzzle', 'give-letters', ...picks, 'turn-picks', 'start-clock')
    },
    async goesOn(app) {
      const before = app.board.clock.leftMs
      await soon(() => app.board.clock.leftMs).toBeLessThan(before)
    },
  },
}

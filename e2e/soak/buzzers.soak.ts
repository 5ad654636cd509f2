import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { chanceFor, pick } from '../../main/engine/core/chance'
import { NAMES } from '../../main/engine/testing/built-in'
import { xdotool } from '../support/desktop'
import { expect, soon, test } from './app'
import { ANSWER, jumpTo, openShow } from './scenes'
import { SEED, sized, Tally } from './size'

const BUZZERS = [...'12345678']

/** Eight contestants tap, hold and let go of real keys for as long as `act` takes. */
async function whileMashing(act, { rests = true } = {}) {
  const chance = chanceFor('mash', SEED)
  const tally = new Tally()
  let isOver = false
  const mashing = (async () => {
    while (!isOver) {
      const moves = Array.from({ length: 30 }, () => [
        pick(['key', 'key', 'keydown', 'keyup'], chance),
        pick(BUZZERS, chance),
      ])
      const gap = () => ['sleep', String(pick([0, 0, 0.01, 0.03], chance))]
      // Now and then all is still for long enough that a held key repeats.
      const hold = rests && chance.below(4) === 0 ? ['keydown', pick(BUZZERS, chance), 'sleep', '0.8'] : []
      const script = [...moves.flatMap(([verb, key]) => [verb, '--delay', '0', key, ...gap()]), ...hold]
      await promisify(execFile)('xdotool', script)
      tally.add('buzzer movements', moves.length)
    }
  })()
  try {
    await act(tally)
  } finally {
    isOver = true
    await mashing
    xdotool('keyup', ...BUZZERS)
  }
  tally.print('Mashed')
}

const stepsOf = (app) => app.records.filter(({ type }) => !['tick', undefined].includes(type))
const buzzed = (app) => app.board.podiums.filter(({ status }) => status === 'buzzed').map(({ name }) => name)

async function focus(app, role) {
  const id = await app.inMain(role, ({ window }) => window.getNativeWindowHandle().readUInt32LE())
  xdotool('windowactivate', '--sync', String(id))
  await soon(() => app.inMain(role, ({ window }) => window.isFocused())).toBe(true)
}

/** Types one key, which must make the next step, with this label. */
async function type(app, key, label) {
  const count = stepsOf(app).length
  await soon(() => app.inPage('console', () => document.querySelector('[data-step]').dataset.step)).toBe(String(count))
  xdotool('key', key)
  await soon(() => app.view.show.step).toBeGreaterThan(count)
  expect(stepsOf(app)[count].label).toMatch(label)
}

test('eight mashed buzzers give one winner for each buzz, and no stray command @slice', async ({ app }) => {
  await openShow(app, NAMES.join())
  await app.isPlaced()
  for (const role of ['console', 'board']) {
    await soon(() =>
      app.inPage(role, () => {
        window.heard = new Set()
        addEventListener('keydown', ({ key }) => window.heard.add(key), { capture: true })
        return true
      }),
    ).toBe(true)
  }

  await whileMashing(async (tally) => {
    for (let game = 0; game < sized(4, 1); game++) {
      await focus(app, game % 2 === 0 ? 'console' : 'board')
      const from = stepsOf(app).length
      await jumpTo(app, 'Toss-up')
      await app.play('show-puzzle')
      await type(app, 'space', /^Start the tiles/)
      const winners = []
      for (let left = sized(8, 3); left > 0; left--) {
        await soon(() => buzzed(app).filter((name) => !winners.includes(name))).not.toEqual([])
        expect(buzzed(app)).toHaveLength(1)
        winners.push(...buzzed(app))
        await type(app, left > 1 ? 'n' : 'y', left > 1 ? /^Wrong/ : /^Right/)
      }
      await jumpTo(app, 'Round 1')
      await app.play('show-puzzle')
      const letters = [...sized('TNSRLG', 'TN')]
      for (const letter of letters) {
        await app.play({ type: 'enter-cash', value: 500 })
        await type(app, letter.toLowerCase(), new RegExp(`\\b${letter}$`))
      }

      const steps = stepsOf(app).slice(from)
      const buzzes = steps.flatMap(({ events }) => events.filter(({ type }) => type === 'buzzed'))
      expect(buzzes.map(({ seatId }) => NAMES[seatId])).toEqual(winners)
      expect(steps).toHaveLength(3 + 2 * winners.length + 2 + 2 * letters.length)
      tally.add('buzzes', winners.length)
      tally.add("host's keys", 1 + winners.length + letters.length)
    }
  })

  for (const role of ['console', 'board'])
    expect((await app.inPage(role, () => [...window.heard])).filter((key) => BUZZERS.includes(key))).toEqual([])
  expect(app.view.buzzers.buzzers.slice(0, NAMES.length).filter(({ presses }) => presses === 0)).toEqual([])
})

test('the losers of a buzz type nothing into the solution of a host who is playing', async ({ app }) => {
  await openShow(app, NAMES.join(), '--sealed')
  await app.isPlaced()
  const solution = () => app.inPage('console', () => document.querySelector('[data-solution]:focus')?.value)
  const said = ANSWER.toLowerCase()

  await whileMashing(
    async () => {
      await app.play('go-on', 'show-puzzle', 'start-tiles')
      await soon(solution).toEqual(expect.any(String))
      await promisify(execFile)('xdotool', ['type', '--delay', '60', said])
      await soon(async () => (await solution()).replace(/\d/g, '')).toBe(said)
      expect(await solution()).toBe(said)
      await type(app, 'Return', /^Check/)
      expect(app.board.scene.outcome).toBe('solved')
    },
    { rests: false },
  )
})

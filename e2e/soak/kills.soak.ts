import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { chanceFor, pick } from '../../main/engine/core/chance'
import { SPIN_MS } from '../../main/engine/core/spin'
import { isClockRunning } from '../../main/engine/core/state'
import { english, NAMES, PRESETS } from '../../main/engine/testing/built-in'
import { randomInput } from '../../main/engine/testing/random-show'
import { podiumOf } from '../../main/engine/views/podiums'
import { sceneOf } from '../../main/engine/views/scene'
import { History } from '../../main/show/history'
import { expect, standing, test } from './app'
import { IS_SLICE, SEED, sized, Tally } from './size'

const KILLS = sized(200, 4)
/** In a hundred, the chance of a kill at each such moment. */
const RISK = { spin: 60, tile: 15, bonus: 50, key: sized(5, 10), start: 20 }

function replay([header, ...records]) {
  const history = new History(header.setup)
  records.forEach((record) => history.record(record))
  return history
}

const plain = (value) => JSON.parse(JSON.stringify(value))
const boardAfter = ({ show }) => plain([sceneOf(show, english), show.seats.map((seat) => podiumOf(show, seat))])
const isBoardOf = ({ scene, podiums }, history) => isDeepStrictEqual([scene, podiums], boardAfter(history))

/** Does what a host or a contestant might do next. A clock may get there first, and have it refused. */
async function move(app, show, chance) {
  const at = app.view.show.step
  if (chance.below(15) === 0) return app.send({ type: pick(['undo', 'undo', 'redo'], chance), at })
  const input = randomInput(show, chance)
  if (input.type === 'buzzer') return app.key(String(show.seats.find(({ id }) => id === input.seatId).place + 1))
  if (input.type !== 'tick') return app.send({ type: 'step', at, command: input })
  if (app.view.show.paused) await app.send({ type: 'pause', on: false })
  return sleep(Math.min(input.elapsedMs, 500))
}

/** Plays until the moment for a kill has come, and names it. */
async function playUntilKill(app, chance, tally) {
  const befalls = (risk) => chance.below(100) < risk
  for (let weighed = app.view.show.step; ;) {
    const { show, step } = replay(app.records)
    const clock = isClockRunning(show) && !app.view.show.paused ? show.clock.name : null
    if (show.phase.name === 'finale') {
      tally.add('shows played to the finale')
      const names = NAMES.slice(0, 2 + chance.below(7))
      expect(await app.send({ type: 'new-show', names, preset: pick(PRESETS, chance) })).toBeNull()
    } else if (clock in RISK && step !== weighed) {
      weighed = step
      if (clock === 'spin' && befalls(50)) await app.key(pick([...'TNSRL'], chance))
      if (!befalls(RISK[clock])) continue
      await sleep(chance.below(clock === 'spin' ? sized(SPIN_MS + 100, 1000) : 1500))
      return `in a ${clock} clock`
    } else if (befalls(RISK.key)) {
      const letter = app.view.show.letters.find(({ allowed }) => allowed)?.letter
      // The kill may come before the reply.
      app.key(letter ?? (app.view.buzzers.armed ? '1' : 'Space')).catch(() => {})
      await sleep(chance.below(40))
      return 'just after a key'
    } else {
      expect((await move(app, show, chance))?.refused ?? '').not.toMatch(/^(fault|malformed|problem)$/)
      tally.add('moves')
    }
  }
}

/** Each window's last view is in the journal, and the app is at the journal's end. */
function expectLater(seen, app) {
  const { records } = app
  const lately = [0, 1, 2, 3].map((back) => replay(records.slice(0, Math.max(1, records.length - back))))
  expect(lately.some((history) => isBoardOf(seen.board, history))).toBe(true)
  const isDeskOf = (history) => history.step === seen.view.show.step && isBoardOf(seen.view.board, history)
  expect(lately.slice(1).some(isDeskOf)).toBe(true)
  expect([app.view.show.step, isBoardOf(app.board, lately[0])]).toEqual([lately[0].step, true])
}

test(`${KILLS} kills each resume at the last step that a window was sent, or later @slice`, async ({ app }) => {
  const tally = new Tally()
  const timed = async (...flags) => {
    const began = performance.now()
    await app.launch('--seed', String(SEED), ...flags)
    return Math.round(performance.now() - began)
  }
  let launchMs = await timed('--players', 'Ann,Bo,Cy', '--preset', 'tv')

  for (let kills = 0; kills < KILLS;) {
    const chance = chanceFor('kill', SEED, kills)
    tally.add(`killed ${await playUntilKill(app, chance, tally)}`)
    await app.kill()
    const seen = { view: app.view, board: app.board }
    for (kills++; kills < KILLS && (chance.below(100) < RISK.start || (IS_SLICE && kills === 2)); kills++) {
      app.start()
      await sleep((chance.below(100) * launchMs) / 100)
      await app.kill()
      tally.add('killed in start-up')
    }

    launchMs = await timed()
    await test.step(`after kill ${kills}`, async () => {
      expect(app.notices).toEqual([])
      expect(app.board.clock?.running).not.toBe(true)
      const sentToBoard = ({ scene, podiums }) => [scene, podiums]
      const isSame = isDeepStrictEqual(
        [standing(app.view), sentToBoard(app.board)],
        [standing(seen.view), sentToBoard(seen.board)],
      )
      if (!isSame) expectLater(seen, app)
      tally.add(isSame ? 'resumed at the same step' : 'resumed later')
      if (app.view.show.heldNote?.includes('is held')) tally.add('resumed with a letter held')
      await app.isDrawn()
    })
    if (kills % 20 === 0 && kills < KILLS) tally.print(`${kills} kills`)
  }
  tally.print(`${KILLS} kills`)
})

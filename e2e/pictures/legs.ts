import { TOKENS } from '../../shared/vocabulary'
import { hasTwoScreens, unplugProjector } from '../support/desktop'
import { expect } from '../support/wheelhouse'
import { letPass, settle } from './time'

const PANELS = ['Pre-show check', 'Projector', 'Buzzers', 'Sound', 'Look', 'Options', 'Keys']

/** The route of a tour through a whole show. */
export const LEGS = [beforeTheShow, opening, firstRound, gambles, finalSpin, bonusRound, ending]

/** Not a real click, which would wait on frames and leave the pointer hovering in later pictures. */
export function press(app, name) {
  return app.console.getByRole('button', { name, exact: true }).last().dispatchEvent('click')
}

async function beforeTheShow({ app, content, remote, stop }) {
  await stop('home')
  await press(app, 'New show')
  await press(app, /^Start show/)
  await expect(app.console.getByRole('alert')).toBeVisible()
  await stop('set-up-refused', ['console'])
  await remote.send({ type: 'test-card', on: true })
  await stop('test-card', ['board'])
  await remote.send({ type: 'test-card', on: false })

  await remote.send({ type: 'new-show', names: content.players, preset: 'tv' })
  await stop('title')
  await remote.send({ type: 'check-buzzers', on: true, names: [] })
  for (const key of ['1', '3']) await app.key(key)
  await expect(app.board.getByText('×1')).toHaveCount(2)
  await stop('buzzer-check', ['board'])
  await remote.send({ type: 'check-buzzers', on: false, names: [] })

  await press(app, 'Settings')
  for (const panel of PANELS) {
    await app.console.getByRole('navigation', { name: 'Settings' }).getByText(panel).dispatchEvent('click')
    await stop(`settings-${panel.toLowerCase().replace(' ', '-')}`, ['console'])
  }
  await press(app, /^Close/)
}

async function opening({ app, remote, stop, moment, beats }) {
  await remote.step('go-on')
  await stop('toss-up-card')
  await remote.step('show-puzzle')
  await remote.step('start-tiles')
  await beats(4)
  await stop('toss-up')
  await remote.step('buzz', { seatId: 1 })
  await stop('buzz-in')
  await remote.step('judge', { verdict: 'wrong' })
  await remote.send({ type: 'pause', on: true })
  await stop('locked-out-and-paused')
  await letPass(app)
  await remote.send({ type: 'pause', on: false })
  while (remote.view.board.clock.name === 'tile') await beats(1)
  await stop('last-call')
  await beats(3)
  await moment('toss-up-unwon')
  await remote.step('buzz', { seatId: 2 })
  await remote.step('judge', { verdict: 'right' })
  await stop('toss-up-won')
  await remote.step('go-on')
  await stop('interview')
}

async function enrich({ content, remote }) {
  for (const { id: seatId } of remote.view.show.seats) {
    await remote.step('correct-seat', { seatId, total: content.total + seatId, roundMoney: content.total / 8 })
  }
  for (const kind of TOKENS) await remote.step('give-token', { seatId: 1, kind })
  await remote.step('give-token', { seatId: 4, kind: 'car' })
}

async function firstRound(trip) {
  const { app, content, remote, stop, moment, beats, dialog } = trip
  await remote.jumpTo('Round 1')
  await stop('round-card')
  await remote.step('show-puzzle')
  await stop('new-puzzle')
  await remote.landOn('million')
  await stop('on-million')
  await remote.undo()

  await remote.giveTurn(1)
  await remote.landOn('wild')
  await stop('on-wild')
  await remote.hit()
  await moment('token')
  await remote.step('play-wild')
  await stop('wild-played')
  await remote.miss()
  await stop('miss')
  await letPass(app)
  await remote.landOn('lose-turn')
  await moment('lose-a-turn')
  await remote.giveTurn(0)
  await remote.landOn('prize')
  await remote.hit()
  await remote.callVowel()
  if (content.total) await enrich(trip)
  await remote.landOn(650)
  await settle(app.board)
  await remote.hit()
  await stop('tiles-lit', ['board'], 600)
  await remote.step('spin')
  await stop('mid-spin')
  await beats(1)
  await stop('wheel-stopped', undefined, 1)
  await remote.undo()
  await remote.landOn(900)
  await stop('full-swing')
  await remote.hit()

  await dialog('physical-wheel', 'Physical wheel')
  await dialog('correct-seat', `Correct ${content.players[1]}`)
  if (remote.view.show.canAddSeat) await dialog('add-seat', 'Add a contestant')
  await press(app, 'Reveal')
  await app.key(';')
  await expect(app.prompt.getByRole('alert')).toBeVisible()
  await stop('stray-key-and-reveal', ['console'])
  await remote.send({ type: 'blank', on: true })
  await stop('blank')
  await remote.send({ type: 'blank', on: false })
  await remote.landOn('free-play')
  await stop('on-free-play')
  await remote.step('solve')
  await stop('judging')
  await remote.step('judge', { verdict: 'right' })
  await stop('round-won')
  await remote.step('go-on')
  await stop('standings')
  await remote.step('start-countdown', { seconds: 300 })
  await stop('countdown')
}

async function gambles({ remote, stop, moment, beats }) {
  await remote.jumpTo('Round 2')
  await remote.send({ type: 'set-options', options: { turnSeconds: 10 } })
  await remote.step('show-puzzle')
  await beats(3)
  await stop('turn-clock')
  await beats(7)
  await moment('turn-time-up')
  await remote.send({ type: 'set-options', options: { turnSeconds: null } })
  for (const nth of [0, 1]) {
    await remote.landOn('mystery', nth)
    await remote.hit()
    if (nth === 0) await stop('mystery-offer')
    await remote.step('answer-offer', { accept: true })
    await moment(remote.view.board.podiums.some(({ roundMoney }) => roundMoney > 0) ? 'mystery-won' : 'mystery-lost')
    for (let step = 0; step < 3; step++) await remote.undo()
  }
  await remote.step('reveal-puzzle')
  await stop('revealed')

  await remote.jumpTo('Round 3')
  await remote.step('show-puzzle')
  await remote.landOn('express')
  await remote.hit()
  await stop('express-offer')
  await remote.step('answer-offer', { accept: true })
  await moment('express')
  await remote.hit()
  await stop('riding-express')
  await remote.miss()
  await moment('bankrupt')
}

async function finalSpin({ remote, stop, moment, beats }) {
  await remote.step('call-final-spin')
  await moment('final-spin')
  await remote.landOn(600)
  await remote.hit()
  await stop('final-solve')
  await beats(3)
  await moment('final-solve-time-up')
  while (remote.view.board.scene.notice === null) {
    await remote.step('pass-turn')
    await remote.hit()
  }
  await stop('only-vowels')
  await remote.answer('right')
}

async function bonusRound({ app, remote, stop, moment, beats }) {
  const [first, second] = remote.view.show.seats.toSorted((a, b) => b.total - a.total)
  await remote.step('correct-seat', { seatId: second.id, total: first.total })
  await remote.jumpTo('Bonus round')
  await stop('tie-break')
  await remote.step('name-winner', { seatId: first.id })
  await stop('categories')
  await remote.step('choose-category', { index: 0 })
  await stop('bonus-wheel')
  await remote.step('spin')
  await beats(1)
  await stop('bonus-wheel-stopped')
  await remote.step('show-puzzle')
  await remote.step('give-letters')
  await remote.miss()
  await stop('bonus-picks')
  while (remote.view.show.letters.some(({ allowed }) => allowed)) await remote.call(() => true)
  await remote.step('turn-picks')
  await remote.step('start-clock')
  await letPass(app)
  await beats(2)
  await stop('bonus-clock')
  await beats(8)
  await moment('bonus-time-up')
  await remote.step('reveal-puzzle')
  await remote.step('open-envelope')
  await stop('envelope-lost')
  await remote.undo()
  await remote.undo()
  await remote.answer('right')
  await stop('bonus-solved')
  await remote.step('bring-envelope')
  await stop('envelope-sealed')
  await remote.step('open-envelope')
  await stop('envelope-won')
}

async function ending({ app, remote, stop }) {
  await remote.step('go-on')
  // A tie leaves a place empty, and then the countdown is shorter.
  for (const name of ['finale-third', 'finale-second']) {
    if (remote.view.show.prompt.actions[0].label.endsWith('place')) await remote.step('go-on')
    await stop(name)
  }
  await remote.step('go-on')
  await stop('finale')
  // Whoever won the tie-break would still rank first, so the others go ahead.
  const [first, ...others] = remote.view.board.scene.standings
  for (const { id } of others) await remote.step('correct-seat', { seatId: id, total: first.total + 500 })
  await letPass(app)
  await stop('finale-tied')

  await remote.send({ type: 'rematch' })
  await remote.jumpTo('Round 1')
  await remote.step('show-puzzle')
  await remote.send({ type: 'trust-screen', on: false })
  if (hasTwoScreens) unplugProjector()
  await expect(app.console.getByText('Hold to peek')).toBeVisible()
  await stop('masked', ['console'])
  await remote.send({ type: 'leave-show' })
  await stop('saved-shows', ['console'])
  await press(app, 'New show')
  await stop('set-up', ['console'])
}

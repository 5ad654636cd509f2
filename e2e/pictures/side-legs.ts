import { expect } from '../support/wheelhouse'
import { letPass } from './time'

const onBoard = ['board']

/** The scenes that a show of single contestants never reaches. */
export const SIDE_LEGS = [solo, wordDrop, teams]

/** What these legs put on the board that is in no catalog. */
export const SIDE_NAMES = ['Uroda', 'Turpis', 'Al', 'Jo']

async function solo({ remote, stop, beats }) {
  const move = (type, fields = {}) => remote.send({ type: 'solo', move: { type, ...fields } })
  await remote.send({ type: 'open-game', game: 'solo' })
  await stop('solo-title', onBoard)
  await move('deal')
  await stop('solo-puzzle', onBoard)
  await move('spin')
  await beats(1)
  await move('key', { key: 'X' })
  await stop('solo-miss', onBoard)
  await move('give-up')
  await stop('solo-given-up', onBoard)
}

async function wordDrop({ remote, stop, beats }) {
  const move = (type, fields = {}) => remote.send({ type: 'word-drop', move: { type, ...fields } })
  const choose = async (id, name) => {
    await move('choose', { id })
    if (name) await stop(`word-drop-${name}`, onBoard)
  }
  await remote.send({ type: 'open-game', game: 'word-drop' })
  await expect.poll(() => remote.refresh().then(() => remote.view.board.scene.choices[1].locked)).toBeUndefined()
  await stop('word-drop-menu', onBoard)
  await choose('settings', 'settings')
  await choose('back')
  await choose('campaign', 'campaign')
  await choose('0-tutorial', 'briefing')
  await choose('go', 'tip')
  await move('hold')
  await stop('word-drop-paused', onBoard)
  await choose('leave')
  await choose('back')
  await choose('time-attack', 'time-attack-briefing')
  await choose('go', 'time-attack')
  async function dropOne() {
    if (remote.view.board.scene.page.well.falling) await move('press', { button: 'drop' })
    else await beats(1)
    return remote.view.board.scene.page.status
  }
  await expect.poll(dropOne, { intervals: [10] }).toBe('over')
  await stop('word-drop-over', onBoard)
  await remote.send({ type: 'close-game' })
}

async function teams({ app, content, remote, stop, moment }) {
  const members = [content.players.slice(0, 1), [...content.players.slice(1), 'Al', 'Jo']]
  await remote.send({ type: 'new-show', names: ['Uroda', 'Turpis'], members, preset: 'tv' })
  await remote.send({ type: 'set-network', reach: 'local', port: 0 })
  await expect.poll(() => remote.refresh().then(() => remote.view.network.links)).not.toBeNull()
  await remote.send({ type: 'join-code', on: true })
  await stop('join', onBoard)
  await remote.send({ type: 'check-buzzers', on: true, names: [] })
  await stop('team-buzzer-check', onBoard)
  await remote.send({ type: 'check-buzzers', on: false, names: [] })
  await remote.send({ type: 'join-code', on: false })
  await remote.jumpTo('Interviews')
  await stop('team-interview', onBoard)
  await remote.jumpTo('Round 1')
  await stop('team-round-card', onBoard)
  await remote.step('show-puzzle')
  await remote.landOn('gift')
  await remote.hit()
  await moment('team-token')
  await remote.answer('right')
  await stop('team-round-won', onBoard)
  await remote.step('go-on')
  await stop('team-standings', onBoard)
  await remote.send({ type: 'open-game', game: 'word-drop' })
  await stop('word-drop-contest', onBoard)
  await remote.send({ type: 'close-game' })
  await remote.step('end-show')
  await letPass(app)
  await stop('team-finale', onBoard)
}

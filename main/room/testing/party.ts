import { cpSync } from 'node:fs'
import { packOf, scratchFolder } from '../../app/testing/test-app'
import { TestServer } from '../../network/testing/test-server'

/** All 18 of their letters are hidden at first. */
const ANSWERS = ['PRETTY LITTLE THINGS', 'BETTER LATE THAN SOON', 'TWENTY TINY TURTLES', 'THE TALLEST TOMATOES']

/** A server with play-along on. */
export async function party(launch = {}) {
  const server = await TestServer.open({ players: ['Ann', 'Bo', 'Cy'], pack: packOf(...ANSWERS), ...launch })
  server.send({ type: 'set-options', options: { playAlong: true } })
  return server
}

/** The next start after a kill: the data folder as it is this instant. */
export function afterKill({ dataDir }) {
  const copy = scratchFolder()
  cpSync(dataDir, copy, { recursive: true })
  return TestServer.open({}, copy)
}

export const answerOf = ({ app }) => app.shows.live.show.play.puzzle.answer
export const guess = async (phone, text) => (await phone.send({ type: 'guess', text }))?.refused ?? null
export const idOf = (key) => `buzzer:${key}`

/** The host's view, without the wait that a room's news has. */
export function deskOf(server) {
  server.app.publish()
  return server.view
}

export const pointsOf = (server) => deskOf(server).room.top.map(({ name, points }) => `${name} ${points}`)

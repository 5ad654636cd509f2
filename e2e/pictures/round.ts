import { expect, THREE } from '../support/wheelhouse'
import { Remote } from './remote'
import { settle } from './time'

/** Opens a round for three. With this seed, the first spin of Round 1 lands on money. */
export async function openRound(app, round = 'Round 1') {
  await app.launch(...THREE, ...app.pack('Phrase,PRETTY LITTLE THINGS'))
  const remote = await Remote.connect(app)
  await remote.jumpTo(round)
  await remote.step('show-puzzle')
  await expect(app.puzzle).toBeVisible()
  await settle(app.board)
  return remote
}

import { expect, test, UNPAINTED } from '../support/wheelhouse'
import { WORST } from './content'
import { fontsOf } from './fonts-of'
import { Remote } from './remote'
import { holdTime, letPass } from './time'

test.use(UNPAINTED)

test('accented Latin, Greek and Cyrillic are drawn from the bundled fonts', async ({ app }) => {
  await app.launch('--players', WORST.players.join(), ...app.pack(WORST.pack[1]))
  const remote = await Remote.connect(app)
  await holdTime(app)
  await remote.jumpTo('Round 1')
  await remote.step('show-puzzle')
  await remote.step('reveal-puzzle')
  await expect(app.puzzle).toHaveAccessibleName(/NGUYỄN/)
  await letPass(app)

  await expect.poll(() => fontsOf(app.board, '[role=group] .words')).toEqual(['Inter', 'Montserrat'])
  await expect.poll(() => fontsOf(app.board, '[data-scene] *')).toEqual(['Inter', 'Montserrat'])
  await expect.poll(() => fontsOf(app.console, 'main :is(h2, h3, figure *)')).toEqual(['Inter'])
})

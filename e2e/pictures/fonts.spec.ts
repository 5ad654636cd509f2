import { expect, test, UNWATCHED } from '../support/wheelhouse'
import { devtools, drawn } from './camera'
import { WORST } from './content'
import { Remote } from './remote'

test.use(UNWATCHED)

/** The fonts that really drew these elements' text. */
async function fontsOf(page, selector) {
  await drawn(page)
  const session = await devtools(page)
  await session.send('DOM.enable')
  await session.send('CSS.enable')
  const { root } = await session.send('DOM.getDocument')
  const { nodeIds } = await session.send('DOM.querySelectorAll', { nodeId: root.nodeId, selector })
  const answers = await Promise.all(nodeIds.map((nodeId) => session.send('CSS.getPlatformFontsForNode', { nodeId })))
  const names = answers
    .flatMap(({ fonts }) => fonts)
    .map(({ familyName, isCustomFont }) => (isCustomFont ? familyName.split(' ')[0] : `the system's ${familyName}`))
  return [...new Set(names)].sort()
}

test('accented Latin, Greek and Cyrillic are drawn from the bundled fonts', async ({ app }) => {
  await app.launch('--players', WORST.players.join(), ...app.pack(WORST.pack[1]))
  const remote = await Remote.connect(app)
  await remote.jumpTo('Round 1')
  await remote.step('show-puzzle')
  await remote.step('reveal-puzzle')
  await expect(app.puzzle).toHaveAccessibleName(/NGUYỄN/)

  await expect.poll(() => fontsOf(app.board, '[role=group] .words')).toEqual(['Inter', 'Montserrat'])
  await expect.poll(() => fontsOf(app.board, '[data-scene] *')).toEqual(['Inter', 'Montserrat'])
  await expect.poll(() => fontsOf(app.console, 'main :is(h2, h3, figure *)')).toEqual(['Inter'])
})

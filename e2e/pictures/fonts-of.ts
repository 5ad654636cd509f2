import { devtools, drawn } from './camera'

/** The fonts that really drew these elements' text. */
export async function fontsOf(page, selector) {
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

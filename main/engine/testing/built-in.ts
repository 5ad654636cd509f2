import type { Length } from '@shared/plan'
import type { Wedge } from '@shared/show-parts'
import { fileURLToPath } from 'node:url'
import { loadLibrary } from '../../content/catalog/library'
import type { Setup } from '../core/setup'
import { setupFrom } from '../plan/setup-from'

export const LIBRARY = loadLibrary(fileURLToPath(new URL('../../../data', import.meta.url)))
export const PUZZLES = LIBRARY.builtIn.puzzles

export const PRESETS = ['classic', 'tv', 'simple'] as const
export const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal']

export { inEnglish as english } from '@shared/messages'

export function setupOf(preset: string, names: string[], seed: number, length: Length = 'full'): Setup {
  const found = LIBRARY.presets.find(({ id }) => id === preset)
  if (!found) throw new Error(`There is no preset "${preset}".`)
  const occasion = { preset: { id: preset, name: found.name }, alphabet: LIBRARY.alphabet, seenBefore: [] }
  return setupFrom(found.plans[length], { ...occasion, seed, names })
}

/** No built-in wheel has a Steal or a Custom wedge, so they take the place of wedges 4 and 6. */
export function withBuilderWedges(setup: Setup, text = 'Sing a song'): Setup {
  const rebuilt = (wedges: Wedge[]) =>
    wedges.with(3, { special: 'steal', cash: 500 }).with(5, { special: 'custom', cash: 300, text })
  return {
    ...setup,
    rules: { ...setup.rules, specials: [...setup.rules.specials, 'steal', 'custom'] },
    wheels: Object.fromEntries(Object.entries(setup.wheels).map(([name, wedges]) => [name, rebuilt(wedges)])),
  }
}

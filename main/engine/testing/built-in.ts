import { DOLLARS, formatMoney } from '@shared/money'
import type { Length } from '@shared/plan'
import { fileURLToPath } from 'node:url'
import { loadLibrary } from '../../library/library'
import type { Setup } from '../core/setup'
import { setupFrom } from '../plan/setup-from'

export const LIBRARY = loadLibrary(fileURLToPath(new URL('../../../data', import.meta.url)))
export const PUZZLES = LIBRARY.builtIn.puzzles

export const PRESETS = ['classic', 'tv', 'simple'] as const
export const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal']

export const dollars = (amount: number): string => formatMoney(amount, DOLLARS)

export function setupOf(preset: string, names: string[], seed: number, length: Length = 'full'): Setup {
  const found = LIBRARY.presets.find(({ id }) => id === preset)
  if (!found) throw new Error(`There is no preset "${preset}".`)
  const occasion = { preset: { id: preset, name: found.name }, alphabet: LIBRARY.alphabet, seenBefore: [] }
  return setupFrom(found.plans[length], { ...occasion, seed, names })
}

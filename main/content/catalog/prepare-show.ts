import type { Length, Plan, PlanCheck } from '@shared/plan'
import { isSameAlphabet } from '@shared/puzzles'
import type { PlanChoice } from '@shared/workshop-commands'
import { Problem } from '../../common/problem'
import { chanceFor } from '../../engine/core/chance'
import { stop, warning } from '../../engine/core/findings'
import { pinnedPuzzles } from '../../engine/core/pins'
import type { Setup } from '../../engine/core/setup'
import { checkPlan, type Supply } from '../../engine/plan/check'
import { samplePool } from '../../engine/plan/pool'
import { setupFrom } from '../../engine/plan/setup-from'
import { asTyped, checkPuzzle, type PackPuzzle } from '../../engine/puzzle/puzzle'
import { withoutRepeats, type Pack } from '../packs/pack'
import { FLAG_PACK, type Catalog } from './catalog'
import { findPreset } from './library'
import { hiddenPins } from './seals'

/** All that a show needs to start. */
export interface PreparedShow {
  setup: Setup
  pool: Pack<PackPuzzle>
  look: Plan['look']
}

export function templateOf(catalog: Catalog, presetId: string, length: Length = 'full', packs?: string[]): Plan {
  const preset = findPreset(catalog.library, presetId)
  if (!preset) throw new Problem(`There is no preset called "${presetId}".`)
  const plan = preset.plans[length]
  return { ...plan, packs: packs ?? (catalog.flagPack ? [FLAG_PACK] : plan.packs) }
}

function planOf(catalog: Catalog, { plan, preset, length, packs }: PlanChoice): Plan {
  return plan === undefined ? templateOf(catalog, preset, length, packs) : catalog.plan(plan)
}

/** One sealed pin seals the whole show, since its host is playing. */
function supplyFor(catalog: Catalog, plan: Plan): Supply {
  const supply = supplyOf(catalog, plan.packs)
  return { ...supply, sealed: supply.sealed || hiddenPins(catalog, plan).size > 0 }
}

export function supplyOf(catalog: Catalog, packIds: string[]): Supply {
  const packs = packIds.flatMap((id) => catalog.findPack(id) ?? [])
  const [first] = packs
  const { alphabet } = first ?? catalog.library
  const odd = packs.find((pack) => !isSameAlphabet(pack.alphabet, alphabet))
  const findings = [
    odd && stop('puzzles', `${first?.name} and ${odd.name} have different alphabets. A show is played in one.`),
    packs.length < packIds.length && warning('puzzles', 'A pack that this show drew from is no longer in the library.'),
  ].filter((finding) => typeof finding === 'object')
  const puzzles = packs.length === 1 && first ? first.puzzles : withoutRepeats(packs.flatMap((pack) => pack.puzzles))
  return { alphabet, puzzles, played: catalog.played.answers, sealed: packs.some(({ sealed }) => sealed), findings }
}

export function check(catalog: Catalog, planChoice: PlanChoice): PlanCheck {
  const plan = planOf(catalog, planChoice)
  return checkPlan(plan, supplyFor(catalog, plan))
}

/** Laid out and ready to draw. A puzzle that was spoiled by editing its file is left out. */
export function poolOf({ puzzles, played, alphabet }: Supply, seed: number): PackPuzzle[] {
  return samplePool(puzzles, played, chanceFor(seed, 'hand')).flatMap((entry) => {
    const puzzle = checkPuzzle(asTyped(entry), alphabet)
    return 'problem' in puzzle ? [] : puzzle
  })
}

export function prepareShow(catalog: Catalog, planChoice: PlanChoice, names: string[], seed: number): PreparedShow {
  const plan = planOf(catalog, planChoice)
  const supply = supplyFor(catalog, plan)
  const [worst] = checkPlan(plan, supply).findings
  if (worst?.level === 'stop') throw new Problem(worst.text)

  const { alphabet, sealed, played } = supply
  const pins = pinnedPuzzles(plan.rundown, alphabet)
  const dealt = poolOf(supply, seed)
  // A show with no pack still needs something for a swap or a tie-break.
  const spares = isSameAlphabet(alphabet, catalog.library.alphabet) ? catalog.library.builtIn.puzzles : pins
  const puzzles = dealt.length > 0 ? dealt : spares
  if (puzzles.length === 0) throw new Problem('None of the puzzles in those packs can be played.')

  const drawable = new Set(puzzles.map(({ answer }) => answer))
  for (const { answer } of pins) drawable.delete(answer)
  const seenBefore = [...played].filter((answer) => drawable.has(answer))
  const preset = { id: planChoice.plan ?? planChoice.preset.toLowerCase(), name: plan.name }
  return {
    setup: setupFrom(plan, { seed, names, preset, alphabet, seenBefore }),
    pool: { name: 'Puzzles for a show', alphabet, sealed, puzzles },
    look: plan.look,
  }
}

import { ENGLISH } from '@shared/messages'
import { DOLLARS } from '@shared/money'
import { LESSON, LESSON_MINUTES, type Length, type Plan, type PlanCheck } from '@shared/plan'
import { checkAssets } from '@shared/plan-assets'
import { isSameAlphabet } from '@shared/puzzles'
import { usedWording } from '@shared/wording'
import type { PlanChoice } from '@shared/workshop-commands'
import { Problem } from '../../common/problem'
import { chanceFor } from '../../engine/core/chance'
import { stop, warning } from '../../engine/core/findings'
import { pinnedPuzzles } from '../../engine/core/pins'
import type { Setup } from '../../engine/core/setup'
import { checkPlan, type Supply } from '../../engine/plan/check'
import { lessonOf } from '../../engine/plan/lesson'
import { samplePool } from '../../engine/plan/pool'
import { setupFrom } from '../../engine/plan/setup-from'
import { asTyped, checkPuzzle, type PackPuzzle } from '../../engine/puzzle/puzzle'
import { withoutRepeats, type Pack } from '../packs/pack'
import { FLAG_PACK, type Catalog } from './catalog'
import { alphabetOf, findPreset, sparePack, startersIn } from './library'
import { checkSamples } from './samples'
import { hiddenPins } from './seals'

export interface PreparedShow {
  setup: Setup
  pool: Pack<PackPuzzle>
  look: Plan['look']
}

export function templateOf(catalog: Catalog, presetId: string, length: Length = 'full', packs?: string[]): Plan {
  const preset = findPreset(catalog.library, presetId)
  if (!preset) throw new Problem(`There is no preset called "${presetId}".`)
  const language = catalog.language()
  const plan = { ...preset.plans[length], ...startersIn(catalog.library, language), look: { language } }
  return { ...plan, packs: packs ?? (catalog.flagPack ? [FLAG_PACK] : plan.packs) }
}

/** A lesson is played for points. */
function lessonLook({ library }: Catalog, { look }: Plan): Plan['look'] {
  const t = library.languages.translator({ language: look.language ?? ENGLISH, currency: DOLLARS })
  return { ...look, currency: { before: '', after: ` ${t('part.points')}` } }
}

/** One sealed pin seals the whole show, since its host is playing. */
function planned(catalog: Catalog, choice: PlanChoice, seed = 0): { plan: Plan; supply: Supply; check: PlanCheck } {
  const { plan: id, preset, length, packs, minutes = LESSON_MINUTES.usual } = choice
  const base =
    id === undefined ? templateOf(catalog, preset, length === LESSON ? '10-minute' : length, packs) : catalog.plan(id)
  const plan = id === undefined && choice.hints ? { ...base, rules: { ...base.rules, hints: choice.hints } } : base
  const own = supplyOf(catalog, plan)
  const missing = checkAssets(plan, (asset) => !catalog.assets.has(asset) && 'is missing')
  const findings = [...own.findings, ...missing, ...checkSamples(catalog.library, plan)]
  const supply = { ...own, findings, sealed: own.sealed || hiddenPins(catalog, plan).size > 0 }
  if (id !== undefined || length !== LESSON) return { plan, supply, check: checkPlan(plan, supply, choice.seats) }
  return {
    supply,
    ...lessonOf({ ...plan, look: lessonLook(catalog, plan) }, supply, minutes, chanceFor(seed, 'lesson')),
  }
}

export function supplyOf(catalog: Catalog, { packs: packIds, look }: Pick<Plan, 'packs' | 'look'>): Supply {
  const { library } = catalog
  const { language = ENGLISH } = look
  const packs = packIds.flatMap((id) => catalog.findPack(id) ?? [])
  const [first] = packs
  const alphabet = first?.alphabet ?? alphabetOf(library, language)
  const odd = packs.find((pack) => !isSameAlphabet(pack.alphabet, alphabet))
  const findings = [
    odd && stop('puzzles', `${first?.name} and ${odd.name} have different alphabets. A show is played in one.`),
    packs.length < packIds.length && warning('puzzles', 'A pack that this show drew from is no longer in the library.'),
    library.languages.usable(language) !== language &&
      warning('words', `This computer lacks the show's language, "${language}", so the room will hear English.`),
  ].filter((finding) => typeof finding === 'object')
  const puzzles = packs.length === 1 && first ? first.puzzles : withoutRepeats(packs.flatMap((pack) => pack.puzzles))
  return { alphabet, puzzles, played: catalog.played.answers, sealed: packs.some(({ sealed }) => sealed), findings }
}

export function check(catalog: Catalog, planChoice: PlanChoice): PlanCheck {
  return planned(catalog, planChoice).check
}

/** Laid out and ready to draw. A puzzle that was spoiled by editing its file is left out. */
export function poolOf({ puzzles, played, alphabet }: Supply, seed: number): PackPuzzle[] {
  return samplePool(puzzles, played, chanceFor(seed, 'hand')).flatMap((entry) => {
    const puzzle = checkPuzzle(asTyped(entry), alphabet)
    return 'problem' in puzzle ? [] : puzzle
  })
}

export function prepareShow(catalog: Catalog, planChoice: PlanChoice, names: string[], seed: number): PreparedShow {
  const { plan, supply, check } = planned(catalog, planChoice, seed)
  const [worst] = check.findings
  if (worst?.level === 'stop') throw new Problem(worst.text)

  const { alphabet, sealed, played } = supply
  const pins = pinnedPuzzles(plan.rundown, alphabet)
  const dealt = poolOf(supply, seed)
  // A show with no pack still needs something for a swap or a tie-break.
  const spares = (): PackPuzzle[] => {
    const builtIn = sparePack(catalog.library, plan.look.language)
    return isSameAlphabet(alphabet, builtIn.alphabet) ? builtIn.puzzles : pins
  }
  const puzzles = dealt.length > 0 ? dealt : spares()
  if (puzzles.length === 0) throw new Problem('None of the puzzles in those packs can be played.')

  const drawable = new Set(puzzles.map(({ answer }) => answer))
  for (const { answer } of pins) drawable.delete(answer)
  const seenBefore = [...played].filter((answer) => drawable.has(answer))
  const preset = { id: planChoice.plan ?? planChoice.preset.toLowerCase(), name: plan.name }
  return {
    setup: setupFrom(plan, { seed, names, preset, alphabet, seenBefore }),
    pool: { name: 'Puzzles for a show', alphabet, sealed, puzzles },
    look: { ...plan.look, ...(plan.look.wording && { wording: usedWording(plan.look.wording) }) },
  }
}

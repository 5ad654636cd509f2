import { PUZZLE_USES, type PuzzleCard } from '@shared/puzzles'
import type { PuzzleFilter, Selection, Span } from '@shared/workshop-commands'
import type { Answers, PackSummary } from '@shared/workshop-view'
import { plainly } from '../../engine/puzzle/alphabet'
import { cardOf } from '../../engine/puzzle/card'
import { asTyped, checkPuzzle, type PackEntry } from '../../engine/puzzle/puzzle'
import { tidy } from '../../engine/puzzle/spelling'
import { blocksOf, perBlock } from '../packs/blocks'
import type { Pack } from '../packs/pack'
import type { Catalog, CatalogPack } from './catalog'
import { languageOfPack } from './library'

const CATEGORIES_LISTED = 200

interface Matches extends CatalogPack {
  entries: PackEntry[]
}

function searchable(text: string): string {
  const capitals = text.toUpperCase()
  return /^[ -&(-~]*$/.test(capitals) ? capitals : plainly(capitals).replaceAll("'", '')
}

const blockCounts = perBlock((block) => {
  const categories = new Map<string, number>()
  for (const { category } of block) categories.set(category, (categories.get(category) ?? 0) + 1)
  const suited = Object.fromEntries(
    PUZZLE_USES.map((use) => [use, block.filter(({ suits }) => suits.includes(use)).length]),
  )
  return { categories, suited }
})

const searchTexts = perBlock((block) => block.map(({ answer, category }) => searchable(`${answer} ${category}`)))

function categoryCounts(packs: Pack[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const block of packs.flatMap(({ puzzles }) => blocksOf(puzzles))) {
    for (const [name, count] of blockCounts(block).categories) counts.set(name, (counts.get(name) ?? 0) + count)
  }
  return counts
}

function suitCounts({ puzzles }: Pack): PackSummary['suited'] {
  const counts = { 'toss-up': 0, round: 0, bonus: 0 }
  for (const block of blocksOf(puzzles))
    for (const use of PUZZLE_USES) counts[use] += blockCounts(block).suited[use] ?? 0
  return counts
}

export function summaryOf({ id, origin, pack }: CatalogPack, played: ReadonlySet<string>): PackSummary {
  const { name, sealed, alphabet, puzzles } = pack
  const counts = { size: puzzles.length, played: puzzles.filter(({ answer }) => played.has(answer)).length }
  return {
    id,
    name,
    origin,
    ...(origin === 'built-in' && { language: languageOfPack(id) }),
    sealed,
    alphabet,
    ...counts,
    categories: categoryCounts([pack]).size,
    suited: suitCounts(pack),
  }
}

/** Every way to a pack's puzzles starts here, which is what keeps a sealed one shut. */
function openPacks(catalog: Catalog, ids?: string[]): CatalogPack[] {
  return catalog.packs.filter(({ id, pack }) => !pack.sealed && (ids?.includes(id) ?? true))
}

export function search(catalog: Catalog, { packIds, text = '', category, use, played }: PuzzleFilter): Matches[] {
  const words = searchable(tidy(text)).split(' ').filter(Boolean)
  const { answers } = catalog.played
  return openPacks(catalog, packIds).map((stocked) => {
    const texts = words.length > 0 ? ([] as string[]).concat(...blocksOf(stocked.pack.puzzles).map(searchTexts)) : []
    const entries = stocked.pack.puzzles.filter(
      (entry, index) =>
        (!category || entry.category === category) &&
        (!use || entry.suits.includes(use)) &&
        words.every((word) => texts[index]?.includes(word)) &&
        (played === undefined || answers.has(entry.answer) === played),
    )
    return { ...stocked, entries }
  })
}

function within(matches: Matches[], spans: Span[]): Matches[] {
  let place = 0
  const isPicked = (at: number): boolean => spans.some(([from, to]) => from <= at && at < to)
  return matches.map((each) => ({ ...each, entries: each.entries.filter(() => isPicked(place++)) }))
}

export function select(catalog: Catalog, selection: Selection): Matches[] {
  if (!Array.isArray(selection)) {
    const found =
      'spans' in selection ? within(search(catalog, selection.filter), selection.spans) : search(catalog, selection)
    return found.filter(({ entries }) => entries.length > 0)
  }
  return openPacks(catalog, [...new Set(selection.map(({ packId }) => packId))]).map((stocked) => {
    const answers = new Set(selection.filter(({ packId }) => packId === stocked.id).map(({ answer }) => answer))
    return { ...stocked, entries: stocked.pack.puzzles.filter(({ answer }) => answers.has(answer)) }
  })
}

/** One that was spoiled by editing its file has an empty board, and can still be mended or deleted. */
export function cardIn({ alphabet }: Pack, entry: PackEntry): PuzzleCard {
  const checked = checkPuzzle(asTyped(entry), alphabet)
  return cardOf({ ...entry, rows: 'problem' in checked ? [] : checked.rows }, alphabet)
}

function categoriesIn(packs: CatalogPack[]): Answers['puzzles']['categories'] {
  const counts = categoryCounts(packs.map(({ pack }) => pack))
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, CATEGORIES_LISTED)
  return commonest.map(([name, count]) => ({ name, count }))
}

export function pageOf(
  matches: Matches[],
  played: ReadonlySet<string>,
  offset: number,
  limit: number,
): Answers['puzzles'] {
  let total = 0
  const puzzles = matches.flatMap(({ id, pack, entries }) => {
    const page = entries.slice(Math.max(0, offset - total), Math.max(0, offset + limit - total))
    total += entries.length
    return page.map((entry) => ({ ...cardIn(pack, entry), packId: id, played: played.has(entry.answer) }))
  })
  return { total, puzzles, categories: categoriesIn(matches) }
}

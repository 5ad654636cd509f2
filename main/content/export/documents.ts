import { assetsIn, type Asset } from '@shared/assets'
import type { CsvSeparator, ExportFormat } from '@shared/importing'
import type { Look } from '@shared/look'
import { DOLLARS } from '@shared/money'
import { withBrand } from '@shared/show-look'
import { hasPuzzle } from '@shared/show-parts'
import { figure, tally } from '@shared/tally'
import type { Results } from '@shared/workshop-view'
import { causeOf, Problem } from '../../common/problem'
import { listOf } from '../../engine/core/wording'
import { lessonPuzzles } from '../../engine/plan/lesson'
import type { Catalog } from '../catalog/catalog'
import { supplyOf } from '../catalog/prepare-show'
import { openPins, withSealsStored } from '../catalog/seals'
import { printShowFile } from '../catalog/show-file'
import type { Edit } from '../editing/edits'
import { drawPins } from '../editing/plan-edits'
import { cueSheetOf } from './cue-sheet'
import { exportPack } from './export-pack'
import type { Report } from './report-parts'
import { resultsCsv } from './results-csv'
import { worksheetOf } from './worksheet'

const DETAILS_LISTED = 500

/** Each is its own extension. */
export type FileKind = ExportFormat | 'pdf' | 'html' | 'wheelhouse'

export interface PastShows {
  ids(): string[]
  resultsOf(id: string): Results
  reportOf(id: string): Report
}

/** Something for the host to save. */
export interface Document {
  kind: FileKind
  name: string
  /** For `pdf`, the page to print. */
  text: string
  /** Finishes "Saved…". */
  what: string
  details: string[]
  /** A change that the document relies on, which is made only if it is saved. */
  edit?: Edit
  /** Each page is for a different person, so none is numbered. */
  isLoose?: boolean
  /** The media that go into a show's file beside its text. */
  assets?: Asset[]
}

function listed(lines: string[]): string[] {
  const more = lines.length - DETAILS_LISTED
  return more > 0 ? [...lines.slice(0, DETAILS_LISTED), `…and ${figure(more)} more.`] : lines
}

export function packDocument(
  catalog: Catalog,
  packId: string,
  format: ExportFormat,
  separator?: CsvSeparator,
): Document {
  const pack = catalog.pack(packId)
  if (pack.puzzles.length === 0) throw new Problem(`${pack.name} has no puzzles to export.`)
  const { text, count, leftOut, notes } = exportPack(pack, format, separator)
  if (count === 0) throw new Problem(`${format.toUpperCase()} can hold none of these puzzles: ${leftOut[0]?.message}.`)
  const causes = leftOut.map(({ answer, message }) =>
    pack.sealed ? `Left out where ${message}.` : `${answer}: ${message}.`,
  )
  const heading = leftOut.length > 0 ? [`It cannot hold ${tally(leftOut.length, 'puzzle')}:`] : []
  const details = [...notes, ...heading, ...listed([...new Set(causes)])]
  return { kind: format, name: pack.name, text, what: tally(count, 'puzzle'), details }
}

export function showDocument(catalog: Catalog, planId: string): Document {
  const plan = withSealsStored(catalog, catalog.plan(planId))
  const packs = catalog.packs.filter(({ id, origin }) => origin !== 'built-in' && plan.packs.includes(id))
  const assets = assetsIn(plan).filter((asset) => catalog.assets.has(asset))
  const details = assetsIn(plan).flatMap((asset) =>
    catalog.assets.has(asset) ? [] : `“${asset.name}” is missing, so it is left out.`,
  )
  const parts = [
    packs.length > 0 && tally(packs.length, 'pack'),
    assets.length > 0 && tally(assets.length, 'media file'),
  ]
  const what = listOf(['the show', ...parts.filter((part) => part !== false)])
  return { kind: 'wheelhouse', name: plan.name, text: printShowFile({ plan, packs }), what, details, assets }
}

export function cueSheetDocument(catalog: Catalog, planId: string, lookIn: (language: string) => Look): Document {
  const stored = catalog.plan(planId)
  const { alphabet, sealed, puzzles } = supplyOf(catalog, stored)
  const isOpen = stored.rundown.some((segment) => hasPuzzle(segment) && !segment.pin)
  const edit = isOpen && !sealed && puzzles.length > 0 ? drawPins(catalog, planId) : undefined
  const plan = edit?.changes.flatMap((change) => ('plan' in change && change.plan) || [])[0] ?? stored
  const why = sealed ? 'The show draws from a sealed pack, so no answer is on it.' : edit?.text
  const usual = lookIn(catalog.library.languages.usable(plan.look.language))
  const text = cueSheetOf({ plan, alphabet, openPins: openPins(catalog, plan), ...withBrand(usual, plan.look) })
  return { kind: 'pdf', name: `${plan.name} cue sheet`, text, what: 'the cue sheet', details: why ? [why] : [], edit }
}

export function worksheetDocument(catalog: Catalog, packs: string[]): Document {
  const language = catalog.language()
  const supply = supplyOf(catalog, { packs, look: { language } })
  if (supply.sealed) throw new Problem('A worksheet has its answers, so it cannot be made from a sealed pack.')
  const puzzles = lessonPuzzles(supply)
  if (puzzles.length === 0) throw new Problem('There are no phrases yet. Paste a list, or choose a pack.')
  const name = packs.flatMap((id) => catalog.findPack(id)?.name ?? []).join(', ')
  const text = worksheetOf(
    name,
    puzzles,
    supply.alphabet,
    catalog.library.languages.translator({ language, currency: DOLLARS }),
  )
  return {
    kind: 'pdf',
    name: `${name} worksheet`,
    text,
    what: `a worksheet of ${tally(puzzles.length, 'phrase')}`,
    details: [],
  }
}

export function resultsDocument(shows: PastShows, showId?: string, separator?: CsvSeparator): Document {
  const details: string[] = []
  const results = (showId === undefined ? shows.ids() : [showId]).flatMap((id) => {
    try {
      return shows.resultsOf(id)
    } catch (error) {
      details.push(causeOf(error))
      return []
    }
  })
  if (results.length === 0) throw new Problem(details[0] ?? 'There are no past shows yet.')
  const what = `the results of ${tally(results.length, 'show')}`
  return { kind: 'csv', name: 'Wheelhouse results', text: resultsCsv(results, separator), what, details }
}

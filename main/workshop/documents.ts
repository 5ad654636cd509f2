import type { ShowLook } from '@shared/branding'
import type { ExportFormat } from '@shared/importing'
import type { Look } from '@shared/look'
import { hasPuzzle } from '@shared/show-parts'
import { figure, tally } from '@shared/tally'
import { exportPack } from '../library/export/export-pack'
import type { FileKind } from '../live/outside'
import { causeOf, Problem } from '../problem'
import type { ShowStore } from '../storage/show-store'
import { supplyOf } from './booking'
import { cueSheetOf } from './cue-sheet'
import type { Edit } from './edits'
import { drawPins } from './plan-edits'
import { resultsCsv, resultsOf } from './results'
import { openPins, withSealsStored } from './seals'
import { printShowFile } from './show-file'
import type { Stockroom } from './stockroom'

const DETAILS_LISTED = 500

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
}

function listed(lines: string[]): string[] {
  const more = lines.length - DETAILS_LISTED
  return more > 0 ? [...lines.slice(0, DETAILS_LISTED), `…and ${figure(more)} more.`] : lines
}

export function packDocument(stock: Stockroom, packId: string, format: ExportFormat): Document {
  const pack = stock.pack(packId)
  if (pack.puzzles.length === 0) throw new Problem(`${pack.name} has no puzzles to export.`)
  const { text, count, leftOut, notes } = exportPack(pack, format)
  if (count === 0) throw new Problem(`${format.toUpperCase()} can hold none of these puzzles: ${leftOut[0]?.message}.`)
  const causes = leftOut.map(({ answer, message }) =>
    pack.sealed ? `Left out where ${message}.` : `${answer}: ${message}.`,
  )
  const heading = leftOut.length > 0 ? [`It cannot hold ${tally(leftOut.length, 'puzzle')}:`] : []
  const details = [...notes, ...heading, ...listed([...new Set(causes)])]
  return { kind: format, name: pack.name, text, what: tally(count, 'puzzle'), details }
}

export function showDocument(stock: Stockroom, planId: string): Document {
  const plan = withSealsStored(stock, stock.plan(planId))
  const packs = stock.packs.filter(({ id, origin }) => origin !== 'built-in' && plan.packs.includes(id))
  const what = packs.length > 0 ? `the show and ${tally(packs.length, 'pack')}` : 'the show'
  return { kind: 'wheelhouse', name: plan.name, text: printShowFile({ plan, packs }), what, details: [] }
}

export function cueSheetDocument(stock: Stockroom, planId: string, look: Look): Document {
  const stored = stock.plan(planId)
  const { alphabet, sealed, puzzles } = supplyOf(stock, stored.packs)
  const isOpen = stored.rundown.some((segment) => hasPuzzle(segment) && !segment.pin)
  const edit = isOpen && !sealed && puzzles.length > 0 ? drawPins(stock, planId) : undefined
  const plan = edit?.changes.flatMap((change) => ('plan' in change && change.plan) || [])[0] ?? stored
  const why = sealed ? 'The show draws from a sealed pack, so no answer is on it.' : edit?.text
  const text = cueSheetOf({ plan, alphabet, openPins: openPins(stock, plan), ...look, ...plan.look })
  return { kind: 'pdf', name: `${plan.name} cue sheet`, text, what: 'the cue sheet', details: why ? [why] : [], edit }
}

export function resultsDocument(shows: ShowStore, olderLook: Required<ShowLook>, showId?: string): Document {
  const details: string[] = []
  const results = (showId === undefined ? shows.ids() : [showId]).flatMap((id) => {
    try {
      return resultsOf(shows.read(id), olderLook)
    } catch (error) {
      details.push(causeOf(error))
      return []
    }
  })
  if (results.length === 0) throw new Problem(details[0] ?? 'There are no past shows yet.')
  const what = `the results of ${tally(results.length, 'show')}`
  return { kind: 'csv', name: 'Wheelhouse results', text: resultsCsv(results), what, details }
}

import { isSameAlphabet } from '@shared/puzzles'
import { tally } from '@shared/tally'
import { Problem } from '../../common/problem'
import type { Catalog } from '../catalog/catalog'
import { alphabetOf, DEFAULT_PRESET } from '../catalog/library'
import { templateOf } from '../catalog/prepare-show'
import type { ShowFile } from '../catalog/show-file'
import type { Imported } from '../import/read-import'
import type { Pack } from '../packs/pack'
import type { Edit } from './edits'
import { shelve } from './pack-edits'
import { file, withParts } from './plan-edits'
import { addPuzzles } from './puzzle-edits'

const PROBLEMS_LISTED = 50

interface Target {
  into?: string
  name?: string
}

function intoNewPack(catalog: Catalog, pack: Pack): Omit<Edit, 'label'> {
  const change = shelve(catalog, pack)
  const text = `Imported ${tally(pack.puzzles.length, 'puzzle')} into ${change.pack.name}.`
  return { changes: [change], text, packId: change.packId }
}

/** An empty pack takes on the seal of what goes into it, and its alphabet if that is not the usual one. */
function intoOwnPack(catalog: Catalog, pack: Pack, packId: string): Omit<Edit, 'label'> {
  const target = { ...catalog.ownPack(packId) }
  if (target.puzzles.length === 0) {
    target.sealed ||= pack.sealed
    if (!isSameAlphabet(pack.alphabet, alphabetOf(catalog.library, catalog.language()))) target.alphabet = pack.alphabet
  }
  if (pack.sealed && !target.sealed)
    throw new Problem(`${target.name} is not sealed, so it would show them. Import them as a new pack.`)
  return addPuzzles(packId, target, pack.puzzles, 'Imported')
}

function importPuzzles(catalog: Catalog, pack: Pack, { into, name = pack.name || 'My puzzles' }: Target): Edit {
  if (pack.puzzles.length === 0) throw new Problem('None of it can be played, so there is nothing to import.')
  const edit = into === undefined ? intoNewPack(catalog, { ...pack, name }) : intoOwnPack(catalog, pack, into)
  return { ...edit, label: `Import ${tally(pack.puzzles.length, 'puzzle')}` }
}

function importParts(catalog: Catalog, imported: Imported & { kind: 'parts' }, target: Target): Edit {
  const { parts, problems } = imported
  const { into, name = 'My show' } = target
  const before = into === undefined ? { ...templateOf(catalog, DEFAULT_PRESET), name } : catalog.plan(into)
  const { plan, summary } = withParts(before, parts)
  if (summary === '') throw new Problem('None of it can be used, so there is nothing to import.')
  const change = into === undefined ? file(catalog, plan) : { planId: into, plan }
  const leftOut = problems.length > 0 ? ` Left out ${tally(problems.length, 'part')} of the file.` : ''
  const text = `Imported ${summary} into ${change.plan.name}.${leftOut}`
  const details = problems
    .slice(0, PROBLEMS_LISTED)
    .map(({ line, text, message }) => `Line ${line}${text && `, ${text}`}: ${message}.`)
  return { label: 'Import wheels or prizes', changes: [change], text, details, planId: change.planId }
}

function isSamePack(a: Pack, b: Pack): boolean {
  const isAlike = a.sealed === b.sealed && a.puzzles.length === b.puzzles.length
  return isAlike && isSameAlphabet(a.alphabet, b.alphabet) && JSON.stringify(a.puzzles) === JSON.stringify(b.puzzles)
}

/** A pack that is here already is used as it is, so opening a show twice does not fill the library. */
function importShow(catalog: Catalog, { plan, packs }: ShowFile): Edit {
  const ids = new Map<string, string>()
  const added: { packId: string; pack: Pack }[] = []
  for (const { id, pack } of packs) {
    const twin = [...catalog.ownPacks.items].find(([, each]) => isSamePack(each, pack))?.[0]
    const change = shelve(
      catalog,
      pack,
      added.map((each) => each.pack),
    )
    ids.set(id, twin ?? change.packId)
    if (twin === undefined) added.push(change)
  }
  const change = file(catalog, { ...plan, packs: plan.packs.map((id) => ids.get(id) ?? id) })
  const text = `Opened ${change.plan.name}${added.length > 0 ? `, with ${tally(added.length, 'pack')}` : ''}.`
  return { label: `Open ${plan.name}`, changes: [...added, change], text, planId: change.planId }
}

export function finishImport(catalog: Catalog, imported: Imported, target: Target): Edit {
  if (imported.kind === 'puzzles') return importPuzzles(catalog, imported.pack, target)
  return imported.kind === 'parts' ? importParts(catalog, imported, target) : importShow(catalog, imported)
}

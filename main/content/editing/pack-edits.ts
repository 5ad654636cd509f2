import { tally } from '@shared/tally'
import { newId, type Catalog } from '../catalog/catalog'
import { alphabetOf } from '../catalog/library'
import { freeName } from '../catalog/names'
import type { Pack } from '../packs/pack'
import type { Edit } from './edits'
import { requireCallable } from './puzzle-edits'

/** Under a name that no other pack has. `arriving` are those that the same edit adds. */
export function shelve(catalog: Catalog, pack: Pack, arriving: Pack[] = []): { packId: string; pack: Pack } {
  const name = freeName(pack.name, [...catalog.packs.map((each) => each.pack), ...arriving])
  return { packId: newId(), pack: { ...pack, name } }
}

export function newPack(catalog: Catalog, name: string): Edit {
  const alphabet = alphabetOf(catalog.library, catalog.language())
  const change = shelve(catalog, { name, alphabet, sealed: false, puzzles: [] })
  return { label: 'New pack', changes: [change], text: `Made the pack ${change.pack.name}.`, packId: change.packId }
}

export function copyPack(catalog: Catalog, id: string): Edit {
  const original = catalog.pack(id)
  const change = shelve(catalog, original)
  const text = `Copied ${original.name} as ${change.pack.name}.`
  return { label: `Copy ${original.name}`, changes: [change], text, packId: change.packId }
}

export function changePack(catalog: Catalog, packId: string, wanted: Partial<Omit<Pack, 'puzzles'>>): Edit {
  const before = catalog.ownPack(packId)
  const { alphabet = before.alphabet, sealed = before.sealed } = wanted
  const others = catalog.packs.flatMap(({ id, pack }) => (id === packId ? [] : pack))
  const name = wanted.name === undefined ? before.name : freeName(wanted.name, others)
  if (wanted.alphabet) requireCallable(before.puzzles, alphabet, 'That alphabet')
  const changes = [{ packId, pack: { ...before, name, alphabet, sealed } }]
  const edit = (label: string, text: string): Edit => ({ label, changes, text, packId })
  if (sealed !== before.sealed)
    return sealed ? edit(`Seal ${name}`, `Sealed ${name}.`) : edit(`Unseal ${name}`, `Unsealed ${name}.`)
  const why = name === (wanted.name ?? name) ? '' : `, since another pack is called ${wanted.name}`
  if (name !== before.name || why) return edit(`Rename ${before.name}`, `Renamed it ${name}${why}.`)
  return edit('Change an alphabet', `Changed the alphabet of ${name}.`)
}

export function deletePack(catalog: Catalog, packId: string): Edit {
  const { name, puzzles } = catalog.ownPack(packId)
  const text = `Deleted ${name}, with ${tally(puzzles.length, 'puzzle')}.`
  return { label: `Delete ${name}`, changes: [{ packId, pack: null }], text }
}

export function forgetPlayed(catalog: Catalog, packId: string): Edit {
  const { name, puzzles } = catalog.pack(packId)
  const changes = [{ answers: puzzles.map(({ answer }) => answer), played: false }]
  return { label: `Mark ${name} unplayed`, changes, text: `Marked all of ${name} as unplayed.`, packId }
}

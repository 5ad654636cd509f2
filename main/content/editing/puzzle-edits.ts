import { hintAndNoteOf, type Alphabet, type TypedPuzzle } from '@shared/puzzles'
import { figure, tally } from '@shared/tally'
import type { Selection } from '@shared/workshop-commands'
import type { Answers } from '@shared/workshop-view'
import { Problem } from '../../common/problem'
import { isLetter, letterOf } from '../../engine/puzzle/alphabet'
import { cardOf } from '../../engine/puzzle/card'
import { asTyped, checkPuzzle, entryOf, type PackEntry } from '../../engine/puzzle/puzzle'
import { spell } from '../../engine/puzzle/spelling'
import { newId, type Catalog, type Change } from '../catalog/catalog'
import { alphabetOf } from '../catalog/library'
import { freeName } from '../catalog/names'
import { answerOf, changePlans, mapPins } from '../catalog/seals'
import { select } from '../catalog/search'
import { withoutRepeats, type Pack } from '../packs/pack'
import type { Edit } from './edits'

const asSentence = (cause: string): string => `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`

export function requireCallable(puzzles: PackEntry[], alphabet: Alphabet, whose: string): void {
  const characters = new Set<string>()
  for (const { answer } of puzzles) for (const character of answer) characters.add(character)
  const lacking = [...characters].filter((character) => isLetter(character) && !letterOf(character, alphabet))
  if (lacking.length === 0) return
  const some = lacking.sort().slice(0, 8).join(' ') + (lacking.length > 8 ? ' …' : '')
  throw new Problem(`${whose} has no way to call ${some}, which the puzzles need. Nothing was changed.`)
}

/** Adds to the end of one of the host's packs, and says how many were there already. */
export function addPuzzles(packId: string, pack: Pack, added: PackEntry[], verb: string): Omit<Edit, 'label'> {
  requireCallable(added, pack.alphabet, `The alphabet of ${pack.name}`)
  const puzzles = withoutRepeats(pack.puzzles.concat(added))
  const count = puzzles.length - pack.puzzles.length
  if (count === 0) throw new Problem(`${pack.name} has ${added.length === 1 ? 'that puzzle' : 'all of those'} already.`)
  const repeats = count < added.length ? ` It had ${figure(added.length - count)} already.` : ''
  const text = `${verb} ${tally(count, 'puzzle')} into ${pack.name}.${repeats}`
  return { changes: [{ packId, pack: { ...pack, puzzles } }], text, packId }
}

export function tryPuzzle(
  catalog: Catalog,
  typed: TypedPuzzle,
  packIds: string[],
  replacing?: string,
  language?: string,
): Answers['try-puzzle'] {
  const packs = packIds.flatMap((id) => catalog.findPack(id) ?? [])
  const alphabet = packs[0]?.alphabet ?? alphabetOf(catalog.library, language)
  const puzzle = checkPuzzle(typed, alphabet)
  if ('problem' in puzzle) return { card: null, problem: asSentence(puzzle.problem), notes: [] }

  const holds = ({ sealed, puzzles }: Pack): boolean =>
    !sealed && puzzles.some(({ answer }) => answer === puzzle.answer)
  const holder = puzzle.answer === replacing ? undefined : packs.find(holds)
  const notes = [
    holder && `${holder.name} has this puzzle already.`,
    spell(typed.answer, alphabet).typed !== (puzzle.typed ?? puzzle.answer) &&
      'The rows do not fit with that break, so they break by themselves.',
  ].filter((note) => typeof note === 'string')
  return { card: cardOf(puzzle, alphabet), problem: null, notes }
}

/** A puzzle that is changed is still the same puzzle to the shows that pin it, and to the room that has seen it. */
function followChange(catalog: Catalog, alphabet: Alphabet, before: PackEntry, after: PackEntry) {
  const { category, answer } = asTyped(after)
  const isSame =
    category === before.category &&
    answer === asTyped(before).answer &&
    after.hint === before.hint &&
    after.note === before.note
  const plans = changePlans(catalog, (plan) =>
    mapPins(plan, (pin) => {
      if (isSame || answerOf(pin, alphabet) !== before.answer) return pin
      // A category that the host gave the pin alone is theirs.
      const kept = {
        category: pin.category === before.category ? category : pin.category,
        ...(pin.sealed && { sealed: true }),
      }
      return { ...kept, answer, ...hintAndNoteOf(after) }
    }),
  )
  const played: Change[] = catalog.played.answers.has(before.answer) ? [{ answers: [after.answer], played: true }] : []
  const text = plans.length > 0 ? `Changed, here and in ${tally(plans.length, 'show')} where it is pinned.` : 'Changed.'
  return { changes: [...plans, ...played], text }
}

export function putPuzzle(catalog: Catalog, packId: string, typed: TypedPuzzle, replacing?: string): Edit {
  const pack = catalog.ownPack(packId)
  if (pack.sealed) throw new Problem(`${pack.name} is sealed. Unseal it to change its puzzles.`)
  const indexOf = (wanted?: string): number => pack.puzzles.findIndex(({ answer }) => answer === wanted)
  const place = indexOf(replacing)
  // A hint or a note that is left out stays as it was. An empty one is taken away.
  const { hint = pack.puzzles[place]?.hint, note = pack.puzzles[place]?.note } = typed
  const puzzle = checkPuzzle({ ...typed, hint, note }, pack.alphabet)
  if ('problem' in puzzle) throw new Problem(asSentence(puzzle.problem))
  if (![-1, place].includes(indexOf(puzzle.answer))) throw new Problem(`${pack.name} has this puzzle already.`)

  const puzzles = pack.puzzles.toSpliced(place === -1 ? pack.puzzles.length : place, 1, entryOf(puzzle))
  const change = { packId, pack: { ...pack, puzzles } }
  const before = pack.puzzles[place]
  if (!before) return { label: 'Add a puzzle', changes: [change], text: `Added to ${pack.name}.`, packId }
  const { changes, text } = followChange(catalog, pack.alphabet, before, puzzle)
  return { label: 'Change a puzzle', changes: [change, ...changes], text, packId }
}

function selected(catalog: Catalog, selection: Selection) {
  const matches = select(catalog, selection)
  const entries = matches.flatMap((each) => each.entries)
  if (entries.length === 0) throw new Problem('None of those puzzles is there any more.')
  return { matches, entries, counted: tally(entries.length, 'puzzle') }
}

export function deletePuzzles(catalog: Catalog, selection: Selection): Edit {
  const { matches, entries: all } = selected(catalog, selection)
  const own = matches.filter(({ origin }) => origin === 'own')
  const changes = (own.length > 0 ? own : matches).map(({ id, entries }) => {
    const [pack, gone] = [catalog.ownPack(id), new Set(entries)]
    return { packId: id, pack: { ...pack, puzzles: pack.puzzles.filter((entry) => !gone.has(entry)) } }
  })
  const count = own.reduce((sum, { entries }) => sum + entries.length, 0)
  const kept = count < all.length ? ` Kept ${tally(all.length - count, 'puzzle')} in packs that cannot be changed.` : ''
  return { label: `Delete ${tally(count, 'puzzle')}`, changes, text: `Deleted ${tally(count, 'puzzle')}.${kept}` }
}

export function copyPuzzles(catalog: Catalog, selection: Selection, packId: string): Edit {
  const { entries, counted } = selected(catalog, selection)
  return { label: `Copy ${counted}`, ...addPuzzles(packId, catalog.ownPack(packId), entries, 'Copied') }
}

/** The new pack takes the alphabet of the pack that the first of them is in. */
export function copyToNewPack(catalog: Catalog, selection: Selection, wanted = 'My puzzles'): Edit {
  const { matches, entries, counted } = selected(catalog, selection)
  const name = freeName(
    wanted,
    catalog.packs.map(({ pack }) => pack),
  )
  const { alphabet } = matches[0]?.pack ?? catalog.library
  const pack = { name, alphabet, sealed: false, puzzles: [] }
  return { label: `Copy ${counted}`, ...addPuzzles(newId(), pack, entries, 'Copied') }
}

export function markPlayed(catalog: Catalog, selection: Selection, played: boolean): Edit {
  const { entries, counted } = selected(catalog, selection)
  const what = `${counted} as ${played ? 'played' : 'unplayed'}`
  const answers = entries.map(({ answer }) => answer)
  return { label: `Mark ${what}`, changes: [{ answers, played }], text: `Marked ${what}.` }
}

import type { SavedShow } from '@shared/console-view'
import { repeatedName } from '@shared/names'
import type { Bill } from '@shared/workshop-commands'
import { randomInt } from 'node:crypto'
import { withoutPins } from '../engine/core/pins'
import { inPhase } from '../engine/core/state'
import type { PackPuzzle } from '../engine/puzzle/puzzle'
import { sheetProblem } from '../engine/teams/sheet'
import { rosterOf } from '../engine/teams/teams'
import type { Pack } from '../library/pack'
import { causeOf, Problem } from '../problem'
import type { DataFolder } from '../storage/data-folder'
import { JOURNAL_FORMAT, type JournalHeader } from '../storage/journal-format'
import type { SettingsStore } from '../storage/settings'
import type { ShowStore, StoredShow } from '../storage/show-store'
import { book, type Booking } from '../workshop/booking'
import type { Stockroom } from '../workshop/stockroom'
import { LiveShow, type Surroundings } from './live-show'
import { lookOfOlderShows, showLookOf } from './preferences'
import { describeShow } from './saved-shows'

export interface ProgrammeParts extends Omit<Surroundings, 'played' | 'options' | 'olderLook'> {
  folder: DataFolder
  store: ShowStore
  settings: SettingsStore
  stock: Stockroom
  seed: number | null
}

const NO_SHOWS: SavedShow[] = []

/** Which show is live, and the ways from one show to another. No way destroys a show. */
export class Programme {
  live: LiveShow | null = null
  private saved: { shows: SavedShow[]; losses: number } | null = null

  constructor(private readonly parts: ProgrammeParts) {}

  get shows(): SavedShow[] {
    const { store, folder } = this.parts
    if (this.live) return NO_SHOWS
    if (this.saved?.losses !== folder.losses)
      this.saved = { shows: store.ids().map((id) => describeShow(store, id)), losses: folder.losses }
    return this.saved.shows
  }

  /** With `members`, the names are those of two teams. */
  start(names: string[], bill: Bill, rehearsal = false, members?: string[][]): void {
    const { stock, seed } = this.parts
    const problem = members && sheetProblem({ names, members })
    if (problem) throw new Problem(problem)
    const repeated = repeatedName(names)
    if (repeated) throw new Problem(`Two contestants are called ${repeated}. Add an initial to one of them.`)
    const booking = book(stock, bill, names, seed ?? randomInt(2 ** 32))
    this.create({ ...booking, setup: { ...booking.setup, members } }, rehearsal)
  }

  rematch(): void {
    if (!this.live || !inPhase(this.live.show, 'finale')) throw new Problem('A rematch starts from the finale.')
    const { show, hand, look, stored, isSealed } = this.live
    const { setup, seats, seen, teams } = show
    const members = teams && rosterOf(teams)
    const again = { names: seats.map(({ name }) => name), seed: setup.seed + 1, rundown: withoutPins(setup.rundown) }
    this.create(
      { setup: { ...setup, ...again, members, seenBefore: seen }, hand: { ...hand, sealed: isSealed }, look },
      stored.header.rehearsal ?? false,
    )
  }

  open(id: string): void {
    if (id === this.live?.stored.id) return
    const stored = this.parts.store.open(id)
    const live = this.goLive(stored, this.handOf(stored.header))
    // A finished show is a record, so it keeps the title and currency that it was played with.
    if (!inPhase(live.show, 'finale')) live.followSettings(showLookOf(this.parts.settings.current))
  }

  /** Goes back into the show that was live when the app last stopped. A damaged one is only offered. */
  resume(): void {
    const { store, folder } = this.parts
    const id = store.leftOpen()
    if (id === null) return
    if (/[\p{Cc}\ufffd]/u.test(id))
      return folder.warn('The note of which show was open, open-show.txt, is damaged. Choose the show below.')
    const saved = describeShow(store, id)
    if (saved.state === 'unreadable') folder.warn(`The last show, ${saved.problem}`)
    else if (saved.state !== 'damaged') this.open(id)
    else folder.warn("The last show's file is damaged. Its good part can be recovered below.")
  }

  leave(): void {
    this.putAway()
    this.live = this.saved = null
    this.parts.store.markOpen(null)
  }

  /** On quitting: an unfinished show stays marked, so the next start goes back into it. */
  close(): void {
    if (this.live && inPhase(this.live.show, 'finale')) this.leave()
    else this.live?.close()
  }

  private create({ setup, hand, look }: Booking, rehearsal: boolean): void {
    const { store, settings } = this.parts
    const header: JournalHeader = {
      format: JOURNAL_FORMAT,
      startedAt: new Date().toISOString(),
      pack: store.keepPack(hand),
      sealed: hand.sealed,
      rehearsal,
      look,
      settingsLook: showLookOf(settings.current),
      setup,
    }
    this.goLive(store.create(header), hand)
  }

  private goLive(stored: StoredShow, hand: Pack<PackPuzzle>): LiveShow {
    const { stock, store, settings } = this.parts
    const live = new LiveShow(stored, hand, {
      ...this.parts,
      played: stock.played,
      options: () => settings.current.options,
      olderLook: () => lookOfOlderShows(settings.current),
    })
    this.putAway()
    this.live = live
    store.markOpen(stored.id)
    return live
  }

  private putAway(): void {
    if (!this.live) return
    this.live.close()
    this.parts.folder.warnUntilSaved(this.live.stored.journal)
  }

  private handOf({ pack, setup, sealed = true }: JournalHeader): Pack<PackPuzzle> {
    const { stock, store, folder } = this.parts
    try {
      return pack === null ? stock.library.builtIn : store.readPack(pack, setup.alphabet)
    } catch (error) {
      folder.warn(`${causeOf(error)} This show goes on with the built-in puzzles.`)
      // An older journal does not say whether its show is sealed, so it is taken to be.
      return { ...stock.library.builtIn, sealed }
    }
  }
}

import type { SavedShow } from '@shared/console-view'
import type { Bill } from '@shared/workshop-commands'
import { randomInt } from 'node:crypto'
import type { PackPuzzle } from '../engine/puzzle/puzzle'
import { withoutPins } from '../engine/show/pins'
import { repeatedName } from '../engine/show/seats'
import { inPhase } from '../engine/show/state'
import { sheetProblem } from '../engine/teams/sheet'
import { rosterOf } from '../engine/teams/teams'
import type { Pack } from '../library/pack'
import { causeOf, Problem } from '../problem'
import { JOURNAL_FORMAT, type JournalHeader } from '../storage/journal-format'
import type { ShowStore, StoredShow } from '../storage/show-store'
import { book, type Booking } from '../workshop/booking'
import type { Stockroom } from '../workshop/stockroom'
import { LiveShow, type Surroundings } from './live-show'

export interface ProgrammeParts extends Omit<Surroundings, 'played'> {
  store: ShowStore
  stock: Stockroom
  seed: number | null
  notify(text: string): void
}

const RETRY_MS = 2000
const WILL_RETRY = 'That is done as soon as the disk allows.'

/** Which show is live, and the ways from one show to another. No way destroys a show. */
export class Programme {
  live: LiveShow | null = null
  private saved: SavedShow[] | null = null
  private retrying: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly parts: ProgrammeParts) {}

  get shows(): SavedShow[] {
    return this.live ? [] : (this.saved ??= this.parts.store.list())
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
    const { show, hand, look, stored } = this.live
    const { setup, seats, seen, teams } = show
    const members = teams && rosterOf(teams)
    const again = { names: seats.map(({ name }) => name), seed: setup.seed + 1, rundown: withoutPins(setup.rundown) }
    this.create(
      { setup: { ...setup, ...again, members, seenBefore: seen }, hand, look },
      stored.header.rehearsal ?? false,
    )
  }

  open(id: string): void {
    if (id === this.live?.stored.id) return
    const stored = this.parts.store.open(id)
    this.goLive(stored, this.handOf(stored.header))
  }

  /** Goes back into the show that was live when the app last stopped. A damaged one is only offered. */
  resume(): void {
    const { store, notify } = this.parts
    const id = store.leftOpen()
    if (id === null) return
    const saved = store.describe(id)
    if (saved.state === 'unreadable') notify(`The last show, ${saved.problem}`)
    else if (saved.state === 'damaged') notify("The last show's file is damaged. Its good part can be recovered below.")
    else this.open(id)
  }

  leave(): void {
    this.putAway()
    this.live = this.saved = null
    this.markOpen(null)
  }

  /** On quitting: an unfinished show stays marked, so the next start goes back into it. */
  close(): void {
    if (this.live && inPhase(this.live.show, 'finale')) this.leave()
    else this.live?.close()
    clearTimeout(this.retrying)
    this.parts.store.retry()
  }

  private create({ setup, hand, look }: Booking, rehearsal: boolean): void {
    const header: JournalHeader = {
      format: JOURNAL_FORMAT,
      startedAt: new Date().toISOString(),
      pack: this.keep(hand),
      rehearsal,
      look,
      setup,
    }
    this.goLive(this.parts.store.create(header), hand)
  }

  private goLive(stored: StoredShow, hand: Pack<PackPuzzle>): void {
    const live = new LiveShow(stored, hand, {
      ...this.parts,
      played: this.parts.stock.played,
      changed: (cues) => {
        this.parts.changed(cues)
        this.retrySoon()
      },
    })
    this.putAway()
    this.live = live
    this.markOpen(stored.id)
  }

  private putAway(): void {
    if (!this.live) return
    this.live.close()
    const problem = this.parts.store.putAway(this.live.stored)
    if (problem) this.parts.notify(`The show that you left is not saved yet: ${problem}. Mend that before you quit.`)
  }

  /** The host who has made room must not have to take a step before it is safe to quit. */
  private retrySoon(): void {
    const { store, changed } = this.parts
    if (this.retrying || !(store.isBehind || this.live?.stored.journal.isBehind)) return
    this.retrying = setTimeout(() => {
      this.retrying = undefined
      store.retry()
      const journal = this.live?.stored.journal
      const problem = journal?.problem
      journal?.retry()
      if (journal?.problem !== problem) changed([])
      this.retrySoon()
    }, RETRY_MS)
  }

  private keep(hand: Pack<PackPuzzle>): string {
    const { file, problem } = this.parts.store.keepPack(hand)
    if (problem) this.parts.notify(`The show's puzzles could not be saved: ${problem}. ${WILL_RETRY}`)
    return file
  }

  private handOf({ pack, setup }: JournalHeader): Pack<PackPuzzle> {
    const { stock, store, notify } = this.parts
    try {
      return pack === null ? stock.library.builtIn : store.readPack(pack, setup.alphabet)
    } catch (error) {
      notify(`${causeOf(error)} This show goes on with the built-in puzzles.`)
      return stock.library.builtIn
    }
  }

  private markOpen(id: string | null): void {
    const problem = this.parts.store.markOpen(id)
    if (problem) this.parts.notify(`Wheelhouse could not note which show is open: ${problem}. ${WILL_RETRY}`)
    this.retrySoon()
  }
}

import type { SavedShow } from '@shared/console-view'
import type { Look } from '@shared/look'
import type { Translator } from '@shared/messages'
import { repeatedName } from '@shared/names'
import type { SeatOptions } from '@shared/seat-options'
import { withBrand } from '@shared/show-look'
import type { PlanChoice } from '@shared/workshop-commands'
import { randomInt } from 'node:crypto'
import { causeOf, Problem } from '../common/problem'
import type { Catalog } from '../content/catalog/catalog'
import { sparePack } from '../content/catalog/library'
import { prepareShow, type PreparedShow } from '../content/catalog/prepare-show'
import type { Pack } from '../content/packs/pack'
import { withoutPins } from '../engine/core/pins'
import { inPhase, isChampionOut } from '../engine/core/state'
import type { PackPuzzle } from '../engine/puzzle/puzzle'
import { sheetProblem } from '../engine/teams/sheet'
import { rosterOf } from '../engine/teams/teams'
import { lookOfOlderShows, type UsualLook } from '../settings/look'
import type { SettingsStore } from '../settings/settings'
import type { DataFolder } from '../storage/data-folder'
import { JOURNAL_FORMAT, type JournalHeader } from './journal-format'
import { LiveShow, type LiveShowDeps } from './live-show'
import { describeShow } from './saved-shows'
import type { ShowStore, StoredShow } from './show-store'

interface ShowManagerDeps extends Omit<LiveShowDeps, 'played' | 'options' | 'olderLook' | 'translator'> {
  folder: DataFolder
  store: ShowStore
  settings: SettingsStore
  usualLook: UsualLook
  catalog: Catalog
  seed: number | null
}

const NO_SHOWS: SavedShow[] = []

/** Starts, opens and leaves shows, and knows which one is live. It never deletes one. */
export class ShowManager {
  live: LiveShow | null = null
  askingToQuit = false
  private saved: { shows: SavedShow[]; losses: number } | null = null

  constructor(private readonly deps: ShowManagerDeps) {}

  get list(): SavedShow[] {
    const { store, folder } = this.deps
    if (this.live) return NO_SHOWS
    if (this.saved?.losses !== folder.losses)
      this.saved = { shows: store.ids().map((id) => describeShow(store, id)), losses: folder.losses }
    return this.saved.shows
  }

  /** The live show's own look, over the host's settings. */
  get look(): Look {
    const { usualLook } = this.deps
    if (!this.live) return usualLook.in()
    const { look, settingsLook } = this.live
    return withBrand({ ...usualLook.in(usualLook.languages.usable(look.language)), ...settingsLook }, look)
  }

  /** For whatever is on the board now. */
  get translator(): Translator {
    const { language, currency } = this.look
    return this.deps.usualLook.languages.translator({ language, currency, wording: this.live?.look.wording })
  }

  requireLive(): LiveShow {
    if (!this.live) throw new Problem('No show is open.')
    return this.live
  }

  /** Closing the console in mid-show asks first. Closing it again is a yes, so a dead page cannot trap the host. */
  mayQuit(): boolean {
    if (this.askingToQuit || !this.live || isChampionOut(this.live.show)) return true
    this.askingToQuit = true
    this.deps.changed([])
    return false
  }

  /** With `members`, the names are the teams'. */
  start(
    names: string[],
    planChoice: PlanChoice,
    rehearsal = false,
    members?: string[][],
    seatOptions?: SeatOptions[],
  ): void {
    const { catalog, seed } = this.deps
    const problem = members && sheetProblem({ names, members })
    if (problem) throw new Problem(problem)
    const repeated = repeatedName(names)
    if (repeated) throw new Problem(`Two contestants are called ${repeated}. Add an initial to one of them.`)
    const prepared = prepareShow(catalog, planChoice, names, seed ?? randomInt(2 ** 32))
    this.create({ ...prepared, setup: { ...prepared.setup, members, seatOptions } }, rehearsal)
  }

  rematch(): void {
    if (!this.live || !inPhase(this.live.show, 'finale')) throw new Problem('A rematch starts from the finale.')
    const { show, pool, look, stored, isSealed } = this.live
    const { setup, seats, seen, teams } = show
    const members = teams && seats.map(({ id }) => rosterOf(teams)[id] ?? [])
    const again = { names: seats.map(({ name }) => name), seed: setup.seed + 1, rundown: withoutPins(setup.rundown) }
    const seatOptions = seats.map(({ helps, computer, photo, fact }) => ({ helps, computer, photo, fact }))
    this.create(
      {
        setup: { ...setup, ...again, members, seatOptions, seenBefore: seen },
        pool: { ...pool, sealed: isSealed },
        look,
      },
      stored.header.rehearsal ?? false,
    )
  }

  open(id: string): void {
    if (id === this.live?.stored.id) return
    const stored = this.deps.store.open(id)
    const live = this.goLive(stored, this.poolOf(stored.header))
    // A finished show is a record, so it keeps the title and currency that it was played with.
    if (!inPhase(live.show, 'finale')) live.followSettings(this.deps.usualLook.forShowIn(live.look.language))
  }

  /** Goes back into the show that was live when the app last stopped. A damaged one is only offered. */
  resume(): void {
    const { store, folder } = this.deps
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
    this.closeLive()
    this.live = this.saved = null
    this.deps.store.markOpen(null)
  }

  /** On quitting: an unfinished show stays marked, so the next start goes back into it. */
  close(): void {
    if (this.live && isChampionOut(this.live.show)) this.leave()
    else this.live?.close()
  }

  private create({ setup, pool, look }: PreparedShow, rehearsal: boolean): void {
    const { store, usualLook } = this.deps
    const header: JournalHeader = {
      format: JOURNAL_FORMAT,
      startedAt: new Date().toISOString(),
      pack: store.keepPack(pool),
      sealed: pool.sealed,
      rehearsal,
      look,
      settingsLook: usualLook.forShowIn(look.language),
      setup,
    }
    this.goLive(store.create(header), pool)
  }

  private goLive(stored: StoredShow, pool: Pack<PackPuzzle>): LiveShow {
    const { catalog, store, settings } = this.deps
    const live = new LiveShow(stored, pool, {
      ...this.deps,
      played: catalog.played,
      translator: () => this.translator,
      options: () => settings.current.options,
      olderLook: () => lookOfOlderShows(settings.current),
    })
    this.closeLive()
    this.live = live
    store.markOpen(stored.id)
    return live
  }

  private closeLive(): void {
    if (!this.live) return
    this.live.close()
    this.deps.folder.warnUntilSaved(this.live.stored.journal)
  }

  private poolOf({ pack, setup, look, sealed = true }: JournalHeader): Pack<PackPuzzle> {
    const { catalog, store, folder } = this.deps
    try {
      return pack === null ? catalog.library.builtIn : store.readPack(pack, setup.alphabet, catalog.library.builtIn)
    } catch (error) {
      folder.warn(`${causeOf(error)} This show goes on with the built-in puzzles.`)
      // An older journal does not say whether its show is sealed, so it is taken to be.
      return { ...sparePack(catalog.library, look?.language), sealed }
    }
  }
}

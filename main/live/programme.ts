import type { SavedShow } from '@shared/console-view'
import { randomInt } from 'node:crypto'
import { repeatedName } from '../engine/show/seats'
import type { Setup } from '../engine/show/setup'
import { inPhase } from '../engine/show/state'
import { findPreset, type Library } from '../library/library'
import type { Pack } from '../library/pack'
import { causeOf, Problem } from '../problem'
import { JOURNAL_FORMAT } from '../storage/journal-format'
import type { ShowStore, StoredShow } from '../storage/show-store'
import { LiveShow, type Surroundings } from './live-show'

export interface ProgrammeParts extends Surroundings {
  store: ShowStore
  library: Library
  /** What new shows draw from. */
  pack: Pack
  seed: number | null
  notify(text: string): void
}

/** Which show is live, and the ways from one show to another. No way destroys a show. */
export class Programme {
  live: LiveShow | null = null
  private saved: SavedShow[] | null = null

  constructor(private readonly parts: ProgrammeParts) {}

  get shows(): SavedShow[] {
    return this.live ? [] : (this.saved ??= this.parts.store.list())
  }

  start(names: string[], presetId: string): void {
    const { library, pack, seed } = this.parts
    const preset = findPreset(library, presetId)
    const repeated = repeatedName(names)
    if (!preset) throw new Problem(`There is no preset called "${presetId}".`)
    if (repeated) throw new Problem(`Two contestants are called ${repeated}. Add an initial to one of them.`)
    this.create({ ...preset.template, names, seed: seed ?? randomInt(2 ** 32), seenBefore: [] }, pack)
  }

  rematch(): void {
    if (!this.live || !inPhase(this.live.show, 'finale')) throw new Problem('A rematch starts from the finale.')
    const { setup, seats, seen } = this.live.show
    this.create(
      { ...setup, names: seats.map(({ name }) => name), seed: setup.seed + 1, seenBefore: seen },
      this.live.pack,
    )
  }

  open(id: string): void {
    const stored = this.parts.store.open(id)
    this.goLive(stored, this.packOf(stored))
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
    this.live?.close()
    this.live = this.saved = null
    this.markOpen(null)
  }

  /** On quitting: an unfinished show stays marked, so the next start goes back into it. */
  close(): void {
    if (this.live && inPhase(this.live.show, 'finale')) this.leave()
    else this.live?.close()
  }

  private create(setup: Setup, pack: Pack): void {
    const header = {
      format: JOURNAL_FORMAT,
      startedAt: new Date().toISOString(),
      pack: this.keep(pack),
      setup,
    } as const
    this.goLive(this.parts.store.create(header), pack)
  }

  private goLive(stored: StoredShow, pack: Pack): void {
    const live = new LiveShow(stored, pack, this.parts)
    this.live?.close()
    this.live = live
    this.markOpen(stored.id)
  }

  private keep(pack: Pack): string | null {
    try {
      return pack === this.parts.library.builtIn ? null : this.parts.store.keepPack(pack)
    } catch (error) {
      this.parts.notify(
        `The pack could not be saved with the show: ${causeOf(error)}. After a restart it draws built-in puzzles.`,
      )
      return null
    }
  }

  private packOf({ header }: StoredShow): Pack {
    const { library, store, notify } = this.parts
    try {
      return header.pack === null ? library.builtIn : store.readPack(header.pack, header.setup.alphabet)
    } catch (error) {
      notify(`${causeOf(error)} This show goes on with the built-in puzzles.`)
      return library.builtIn
    }
  }

  private markOpen(id: string | null): void {
    try {
      this.parts.store.markOpen(id)
    } catch (error) {
      this.parts.notify(
        `Wheelhouse could not note which show is open: ${causeOf(error)}. After a restart, pick it on the home screen.`,
      )
    }
  }
}

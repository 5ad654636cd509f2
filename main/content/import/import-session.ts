import {
  MAX_EDITABLE_LENGTH,
  MAX_IMPORT_BYTES,
  type Doubt,
  type ImportChoices,
  type ImportProblem,
  type TableReading,
} from '@shared/importing'
import { isSameAlphabet, type Alphabet, type NamedAlphabet, type PuzzleCard } from '@shared/puzzles'
import type { ImportPreview, ImportView } from '@shared/workshop-view'
import { causeOf, Problem } from '../../common/problem'
import { contentsOf, minutesOf } from '../../engine/plan/outline'
import { freeName } from '../catalog/names'
import { mapPins, sealPin } from '../catalog/seals'
import { cardIn } from '../catalog/search'
import { prepareBytes } from '../packs/pack'
import type { Imported, ImportReader } from './read-import'

const PROGRESS_STEP = 0.02

interface Source {
  file: string | null
  text: string | null
  /** Throws if the file cannot be read. */
  bytes(): Uint8Array | Promise<Uint8Array>
}

interface Pending extends Source {
  sealed: boolean
  choices: ImportChoices
  progress: number | null
  result: Imported | { kind: 'failed'; problem: string } | null
}

interface ImportSessionDeps {
  read: ImportReader
  alphabets: NamedAlphabet[]
  usualCategory?: string
  /** `isSettled` is false where only the progress has moved. */
  changed(isSettled: boolean): void
}

/** A first row that is taken for a header may be a puzzle, so the headings are hidden too. */
function sealedTable(table: TableReading): TableReading {
  const columns = table.columns.map(({ role }, index) => ({ heading: `Column ${index + 1}`, samples: [], role }))
  return { ...table, columns, lines: [] }
}

const sealedDoubt = (doubt: Doubt): Doubt => ({
  ...doubt,
  options: doubt.options.map((each) => ({ ...each, samples: [] })),
})

/** An alphabet that the file defines is hidden, since the cell that it came from may hold an answer. */
function sealedAlphabet(alphabet: Alphabet, choices: ImportChoices, known: Alphabet[]): Alphabet {
  const isSafe = choices.alphabet !== undefined || known.some((each) => isSameAlphabet(each, alphabet))
  return isSafe ? alphabet : { letters: '', vowels: '', given: '' }
}

/** The one import that is being previewed. It changes nothing in the library. */
export class ImportSession {
  private pending: Pending | null = null
  /** The last pasted list that was not imported, so that a stray Esc does not cost the host their typing. */
  private dropped: Pending | null = null
  private reading: AbortController | null = null

  constructor(private readonly deps: ImportSessionDeps) {}

  /** The file is read once, so that the preview is what gets imported. */
  openFile(file: string, read: Source['bytes'], sealed: boolean): void {
    let kept: ReturnType<typeof read> | undefined
    this.close()
    this.start({ file, text: null, bytes: () => (kept ??= read()), sealed, choices: {}, progress: 0, result: null })
  }

  /** Appending to a sealed list keeps it sealed. */
  openText(typed: string, isSealed: boolean, append = false): void {
    const before = this.pending?.file === null ? this.pending : null
    const above = append ? before?.text?.trimEnd() : undefined
    const text = above ? `${above}\n${typed}` : typed
    const sealed = isSealed || Boolean(above && before?.sealed)
    if (text.length > MAX_IMPORT_BYTES) throw new Problem('Together that is more than 50 MB of text.')
    const bytes = () => new TextEncoder().encode(text)
    const { choices = {}, result = null } = before ?? {}
    this.start({ file: null, text, bytes, sealed, choices, progress: 0, result })
  }

  change(choices?: ImportChoices, sealed?: boolean): void {
    const pending = this.open()
    pending.sealed = sealed ?? pending.sealed
    if (choices) this.start({ ...pending, choices, progress: 0 })
  }

  restore(): void {
    if (!this.dropped) throw new Problem('There is no list to bring back.')
    const { dropped, pending } = this
    this.close()
    this.start({ ...dropped, sealed: dropped.sealed || (pending?.sealed ?? false), progress: 0 })
  }

  close(): void {
    if (this.pending?.text?.trim()) this.dropped = { ...this.pending, result: null }
    this.stopReading()
  }

  /** Call it after a successful import. */
  finish(): void {
    if (this.pending?.file === null) this.dropped = null
    this.stopReading()
  }

  ready(): Imported {
    const { progress, result, sealed } = this.open()
    if (progress !== null) throw new Problem('It is still being read.')
    if (!result || result.kind === 'failed') throw new Problem(result?.problem ?? 'There is nothing to import yet.')
    if (result.kind === 'puzzles') return { ...result, pack: { ...result.pack, sealed } }
    if (result.kind === 'parts') return result
    const packs = result.packs.map(({ id, pack }) => ({ id, pack: { ...pack, sealed: sealed || pack.sealed } }))
    const isSealed = sealed || packs.some(({ pack }) => pack.sealed)
    return { ...result, packs, plan: isSealed ? mapPins(result.plan, sealPin) : result.plan }
  }

  puzzles(offset: number, limit: number): PuzzleCard[] {
    const { result, sealed } = this.pending ?? {}
    if (result?.kind !== 'puzzles' || sealed) return []
    return result.pack.puzzles.slice(offset, offset + limit).map((entry) => cardIn(result.pack, entry))
  }

  problems(offset: number, limit: number): ImportProblem[] {
    const { result, sealed } = this.pending ?? {}
    if (result?.kind !== 'puzzles') return []
    return result.problems.slice(offset, offset + limit).map((problem) => (sealed ? { ...problem, text: '' } : problem))
  }

  view(): ImportView | null {
    if (!this.pending) return null
    const { file, text, sealed, choices, progress } = this.pending
    const isShown = text !== null && !sealed && text.length <= MAX_EDITABLE_LENGTH
    const [canRestore, preview] = [this.dropped !== null, this.preview(this.pending)]
    return { file, text: isShown ? text : null, sealed, choices, progress, canRestore, preview }
  }

  private open(): Pending {
    if (!this.pending) throw new Problem('No import is open.')
    return this.pending
  }

  private preview({ result, sealed, choices }: Pending): ImportPreview | null {
    if (result === null || result.kind === 'failed' || result.kind === 'parts') return result
    if (result.kind === 'show') {
      const { name, rundown } = result.plan
      const packs = result.packs.map(({ pack }) => ({
        name: pack.name,
        size: pack.puzzles.length,
        sealed: sealed || pack.sealed,
      }))
      return { kind: 'show', plan: { name, contents: contentsOf(rundown), minutes: minutesOf(rundown) }, packs }
    }
    const { pack, form, encoding, doubts, problems, notes } = result
    const tables = sealed ? result.tables.map(sealedTable) : result.tables
    return {
      kind: 'puzzles',
      name: freeName(pack.name, []) || 'My puzzles',
      form,
      alphabet: sealed ? sealedAlphabet(pack.alphabet, choices, this.deps.alphabets) : pack.alphabet,
      encoding,
      tables,
      table: tables.find(({ isRead }) => isRead) ?? null,
      doubts: sealed ? doubts.map(sealedDoubt) : doubts,
      count: pack.puzzles.length,
      problemCount: problems.length,
      notes,
    }
  }

  private stopReading(): void {
    this.reading?.abort()
    this.pending = this.reading = null
  }

  private start(pending: Pending): void {
    this.stopReading()
    this.pending = pending
    if (pending.text?.trim() === '') pending.progress = pending.result = null
    else void this.read(pending, (this.reading = new AbortController()).signal)
  }

  private async read(pending: Pending, stop: AbortSignal): Promise<void> {
    const { read, alphabets, usualCategory, changed } = this.deps
    const report = (progress: number): void => {
      if (stop.aborted || progress < (pending.progress ?? 1) + PROGRESS_STEP) return
      pending.progress = progress
      changed(false)
    }
    const isFirstReading = pending.result?.kind !== 'puzzles'
    try {
      const bytes = pending.bytes()
      const job = {
        name: pending.file ?? '',
        bytes: bytes instanceof Promise ? await bytes : bytes,
        choices: pending.choices,
        alphabets,
        usualCategory,
      }
      pending.result = await read(job, report, stop)
      if (pending.result.kind === 'puzzles') void prepareBytes(pending.result.pack)
      // A pack that was exported sealed stays so until the host says otherwise.
      if (isFirstReading && pending.result.kind === 'puzzles') pending.sealed ||= pending.result.pack.sealed
    } catch (error) {
      const cause = causeOf(error).replace(/\.$/, '')
      pending.result = { kind: 'failed', problem: `Cannot import ${pending.file ?? 'that text'}: ${cause}.` }
    }
    pending.progress = null
    if (!stop.aborted) changed(true)
  }
}

import type { ShowLook } from '@shared/branding'
import { commandsOf, type Refusal } from '@shared/commands'
import type { Look } from '@shared/look'
import type { Handout } from '@shared/network'
import { workshopCommandSchema, type Query, type WorkshopCommand } from '@shared/workshop-commands'
import type { Answers, Outcome, WorkshopView } from '@shared/workshop-view'
import { basename } from 'node:path'
import { contentsOf, minutesOf } from '../engine/plan/outline'
import { readBytes } from '../library/import/bytes'
import type { Outside } from '../live/outside'
import { causeOf, Problem } from '../problem'
import type { ShowStore } from '../storage/show-store'
import { writeWhole } from '../storage/write-whole'
import { check, templateOf } from './booking'
import { cueSheetDocument, packDocument, resultsDocument, showDocument, type Document } from './documents'
import { Edits, type Edit, type News } from './edits'
import { ImportDesk } from './import-desk'
import { finishImport } from './import-edits'
import { fileName } from './names'
import { changePack, copyPack, deletePack, forgetPlayed, newPack } from './pack-edits'
import { copyPlan, deletePlan, drawPins, newPlan, savePlan, unsealPins } from './plan-edits'
import { copyPuzzles, copyToNewPack, deletePuzzles, markPlayed, putPuzzle, tryPuzzle } from './puzzle-edits'
import { resultsOf } from './results'
import { openPins, pinChangesFor, withoutHiddenPins } from './seals'
import { pageOf, search, summaryOf } from './search'
import { byName, type Stockroom } from './stockroom'

export const isWorkshopCommand = commandsOf(workshopCommandSchema)

export interface WorkshopSurroundings {
  stock: Stockroom
  shows: ShowStore
  outside: Pick<Outside, 'pickFile' | 'pickPlace' | 'printPdf' | 'readImport'>
  look(): Look
  /** For a past show that does not hold its own title and currency. */
  olderLook(): Required<ShowLook>
  /** For what finishes after its command has returned. */
  changed(): void
  notify(text: string): void
}

/** The library and the builder, as the console works them between shows. */
export class Workshop {
  private readonly stock: Stockroom
  private readonly edits: Edits
  private readonly imports: ImportDesk
  private revision = 0
  private outcome: Outcome | null = null
  private summaries: Pick<WorkshopView, 'packs' | 'plans'> | null = null

  constructor(private readonly around: WorkshopSurroundings) {
    this.stock = around.stock
    this.edits = new Edits(around.stock)
    this.imports = new ImportDesk({
      read: (...job) => around.outside.readImport(...job),
      alphabets: around.stock.library.alphabets,
      changed: (isSettled) => {
        if (isSettled) this.revision++
        around.changed()
      },
    })
  }

  /** For when a show goes live, which changes what has been played. */
  shut(): void {
    this.imports.close()
    this.outcome = this.summaries = null
    this.revision++
  }

  // prettier-ignore
  carryOut(command: WorkshopCommand, hand?: (handout: Handout) => void) {
    const { stock, imports, around } = this
    const save = (document: Document) => (hand ? this.handOver(document, hand) : this.save(document))
    this.revision++
    switch (command.type) {
      case 'undo-edit': return this.travel('undo', command.keepSealed)
      case 'redo-edit': return this.travel('redo', command.keepSealed)

      case 'new-pack': return this.commit(newPack(stock, command.name))
      case 'change-pack': return this.commit(changePack(stock, command.packId, command))
      case 'copy-pack': return this.commit(copyPack(stock, command.packId))
      case 'delete-pack': return this.commit(deletePack(stock, command.packId))
      case 'export-pack': return save(packDocument(stock, command.packId, command.format))
      case 'forget-played': return this.commit(forgetPlayed(stock, command.packId))

      case 'put-puzzle': return this.commit(putPuzzle(stock, command.packId, command.puzzle, command.replacing))
      case 'delete-puzzles': return this.commit(deletePuzzles(stock, command.selection))
      case 'copy-puzzles':
        if (command.packId === undefined) return this.commit(copyToNewPack(stock, command.selection, command.name))
        return this.commit(copyPuzzles(stock, command.selection, command.packId))
      case 'mark-played': return this.commit(markPlayed(stock, command.selection, command.played))

      case 'pick-import': return this.later(() => this.pickImport(command.sealed))
      case 'import-bytes': return imports.openFile(command.name, () => command.bytes, command.sealed)
      case 'import-text': return imports.openText(command.text, command.sealed, command.append)
      case 'restore-import': return imports.restore()
      case 'change-import': return imports.change(command.choices, command.sealed)
      case 'cancel-import': return imports.close()
      case 'finish-import':
        this.commit(finishImport(stock, imports.ready(), command))
        return imports.finish()

      case 'new-plan': return this.commit(newPlan(stock, command.preset, command.length, command.packs))
      case 'save-plan': return this.commit(savePlan(stock, command.planId, command.plan, command.label))
      case 'copy-plan': return this.commit(copyPlan(stock, command.planId))
      case 'delete-plan': return this.commit(deletePlan(stock, command.planId))
      case 'draw-pins': return this.commit(drawPins(stock, command.planId, command.segmentId))
      case 'unseal-pins': return this.commit(unsealPins(stock, command.planId))
      case 'export-plan': return save(showDocument(stock, command.planId))
      case 'print-cue-sheet': return save(cueSheetDocument(stock, command.planId, around.look()))

      case 'export-results': return save(resultsDocument(around.shows, around.olderLook(), command.showId))
    }
  }

  /** Into the preview, from where the host finishes the import. */
  openFile(path: string, sealed = false): void {
    this.imports.openFile(basename(path), () => readBytes(path), sealed)
  }

  // prettier-ignore
  answer(query: Query): Answers[Query['type']] {
    const { stock, imports } = this
    switch (query.type) {
      case 'puzzles': return pageOf(search(stock, query.filter), stock.played.answers, query.offset, query.limit)
      case 'try-puzzle': return tryPuzzle(stock, query.puzzle, query.packIds, query.replacing)
      case 'import-puzzles': return imports.puzzles(query.offset, query.limit)
      case 'import-problems': return imports.problems(query.offset, query.limit)
      case 'plan': return stock.plans.items.has(query.planId) ? withoutHiddenPins(stock, stock.plan(query.planId)) : null
      case 'open-pins': return openPins(stock, stock.plans.items.get(query.planId) ?? { rundown: [], packs: [] })
      case 'template': return templateOf(stock, query.preset, query.length)
      case 'check': return check(stock, query)
      case 'results': return resultsOf(this.around.shows.read(query.showId), this.around.olderLook())
    }
  }

  view(): WorkshopView {
    const { stock, edits, revision, outcome } = this
    this.summaries ??= {
      packs: stock.packs.map((pack) => summaryOf(pack, stock.played.answers)),
      plans: [...stock.plans.items]
        .map(([id, { name, rundown }]) => ({ id, name, contents: contentsOf(rundown), minutes: minutesOf(rundown) }))
        .sort(byName),
    }
    const { alphabets } = stock.library
    const [undo, redo] = [edits.next('undo'), edits.next('redo')]
    return { revision, ...this.summaries, alphabets, importing: this.imports.view(), undo, redo, outcome }
  }

  private commit({ label, changes, ...news }: Edit): void {
    if (changes.length === 0) return
    const ofPins = changes.flatMap((each) =>
      'packId' in each ? pinChangesFor(this.stock, each.packId, each.pack) : [],
    )
    this.edits.commit({ label, changes: [...ofPins, ...changes] })
    this.tell(news, true)
  }

  private travel(way: 'undo' | 'redo', keepSealed = false): Refusal | undefined {
    if (keepSealed && this.edits.wouldUnseal(way))
      return { refused: 'would-unseal', message: `To ${way} that would show sealed answers.` }
    return void this.tell({ text: `${way === 'undo' ? 'Undone' : 'Redone'}: ${this.edits.travel(way)}.` })
  }

  /** With no text there is no news, and what was said before is taken down, since its Undo would undo this. */
  private tell({ text, details = [], ...made }: News, undoable = false): void {
    this.summaries = null
    this.outcome = text ? { id: ++this.revision, text, details, undoable, ...made } : null
  }

  private later(work: () => Promise<void>): void {
    void work()
      .catch((error: unknown) => this.around.notify(causeOf(error)))
      .finally(() => this.around.changed())
  }

  private async pickImport(sealed: boolean): Promise<void> {
    const path = await this.around.outside.pickFile('import')
    if (path !== null) this.openFile(path, sealed)
  }

  /** A browser saves it, and prints what the app would have made a PDF of. */
  private handOver({ kind, name, text, what, details, edit }: Document, hand: (handout: Handout) => void): void {
    const file = { name: fileName(name, kind === 'pdf' ? 'html' : kind), text }
    if (edit) this.commit(edit)
    hand({ file })
    this.tell({ text: `Downloaded ${what} as ${file.name}.`, details })
  }

  private save({ kind, name, text, what, details, edit }: Document): void {
    const { outside } = this.around
    this.later(async () => {
      const path = await outside.pickPlace(kind, fileName(name, kind))
      if (path === null) return
      if (edit) this.commit(edit)
      try {
        writeWhole(path, kind === 'pdf' ? await outside.printPdf(text) : text)
      } catch (error) {
        throw new Problem(`Cannot save ${path}: ${causeOf(error)}.`, { cause: error })
      }
      this.tell({ text: `Saved ${what} as ${basename(path)}.`, details })
    })
  }
}

import { commandsOf, type Refusal } from '@shared/commands'
import type { Look } from '@shared/look'
import type { Handout } from '@shared/network'
import { workshopCommandSchema, type Query, type WorkshopCommand } from '@shared/workshop-commands'
import type { Answers, Outcome, WorkshopView } from '@shared/workshop-view'
import { basename } from 'node:path'
import { causeOf, Problem } from '../common/problem'
import { contentsOf, minutesOf } from '../engine/plan/outline'
import { byName, type Catalog } from './catalog/catalog'
import { alphabetsFor } from './catalog/library'
import { fileName } from './catalog/names'
import { check, templateOf } from './catalog/prepare-show'
import { openPins, pinChangesFor, withoutHiddenPins } from './catalog/seals'
import { pageOf, search, summaryOf } from './catalog/search'
import { Edits, type Edit, type News } from './editing/edits'
import { finishImport } from './editing/import-edits'
import { changePack, copyPack, deletePack, forgetPlayed, newPack } from './editing/pack-edits'
import { changeLanguage, copyPlan, deletePlan, drawPins, newPlan, savePlan, unsealPins } from './editing/plan-edits'
import { copyPuzzles, copyToNewPack, deletePuzzles, markPlayed, putPuzzle, tryPuzzle } from './editing/puzzle-edits'
import {
  cueSheetDocument,
  packDocument,
  resultsDocument,
  showDocument,
  worksheetDocument,
  type Document,
  type PastShows,
} from './export/documents'
import { reportDocument } from './export/report-documents'
import { hasMedia, offerDocument, saveDocument } from './export/saving'
import type { FileAccess } from './file-access'
import { ImportSession } from './import/import-session'
import { bytesToImport } from './import/source-bytes'
import { prepareBytes } from './packs/pack'

export const isContentCommand = commandsOf(workshopCommandSchema)

interface ContentServiceDeps {
  catalog: Catalog
  pastShows: PastShows
  files: FileAccess
  isShowOn(): boolean
  lookIn(language: string): Look
  /** For what finishes after its command has returned. */
  changed(): void
  notify(text: string): void
}

/** The library and the builder. They are shut during a show, so that no query can give a playing host an answer. */
export class ContentService {
  private readonly catalog: Catalog
  private readonly edits: Edits
  private readonly imports: ImportSession
  /** Set while the open import is for a show in the builder. */
  private importLanguage: string | undefined
  private revision = 0
  private outcome: Outcome | null = null
  private summaries: Pick<WorkshopView, 'packs' | 'plans'> | null = null

  constructor(private readonly deps: ContentServiceDeps) {
    this.catalog = deps.catalog
    this.edits = new Edits(deps.catalog)
    const language = (): string => this.importLanguage ?? deps.catalog.language()
    this.imports = new ImportSession({
      read: (...job) => deps.files.readImport(...job),
      get alphabets() {
        return alphabetsFor(deps.catalog.library, language())
      },
      get usualCategory() {
        return deps.catalog.library.languages.translator(deps.lookIn(language()))('part.usual-category')
      },
      changed: (isSettled) => {
        if (isSettled) this.revision++
        deps.changed()
      },
    })
  }

  /** Drops the open import and the summaries, since a show changes what has been played. */
  reset(): void {
    this.imports.close()
    this.outcome = this.summaries = null
    this.revision++
  }

  // prettier-ignore
  carryOut(command: WorkshopCommand, deliver?: (handout: Handout) => void) {
    const { catalog, imports, deps } = this
    if (deps.isShowOn()) throw new Problem('The library is shut while a show is on. Go to the home screen first.')
    const save = (document: Document) => (deliver ? this.download(document, deliver) : this.save(document))
    this.revision++
    if (!imports.view()) this.importLanguage = 'language' in command ? command.language : undefined
    switch (command.type) {
      case 'undo-edit': return this.undoOrRedo('undo', command.keepSealed)
      case 'redo-edit': return this.undoOrRedo('redo', command.keepSealed)

      case 'new-pack': return this.commit(newPack(catalog, command.name))
      case 'change-pack': return this.commit(changePack(catalog, command.packId, command))
      case 'copy-pack': return this.commit(copyPack(catalog, command.packId))
      case 'delete-pack': return this.commit(deletePack(catalog, command.packId))
      case 'export-pack': return save(packDocument(catalog, command.packId, command.format, command.separator))
      case 'print-worksheet': return save(worksheetDocument(catalog, command.packs))
      case 'forget-played': return this.commit(forgetPlayed(catalog, command.packId))

      case 'put-puzzle': return this.commit(putPuzzle(catalog, command.packId, command.puzzle, command.replacing))
      case 'delete-puzzles': return this.commit(deletePuzzles(catalog, command.selection))
      case 'copy-puzzles':
        if (command.packId === undefined) return this.commit(copyToNewPack(catalog, command.selection, command.name))
        return this.commit(copyPuzzles(catalog, command.selection, command.packId))
      case 'mark-played': return this.commit(markPlayed(catalog, command.selection, command.played))

      case 'pick-import': return this.later(() => this.pickImport(command.sealed))
      case 'import-bytes': return imports.openFile(command.name, () => bytesToImport(command.bytes, catalog.assets), command.sealed)
      case 'import-text': return imports.openText(command.text, command.sealed, command.append)
      case 'restore-import': return imports.restore()
      case 'change-import': return imports.change(command.choices, command.sealed)
      case 'cancel-import': return imports.close()
      case 'finish-import':
        this.commit(finishImport(catalog, imports.ready(), command))
        return imports.finish()

      case 'new-plan': return this.commit(newPlan(catalog, command.preset, command.length, command.packs))
      case 'save-plan': return this.commit(savePlan(catalog, command.planId, command.plan, command.label))
      case 'copy-plan': return this.commit(copyPlan(catalog, command.planId))
      case 'delete-plan': return this.commit(deletePlan(catalog, command.planId))
      case 'draw-pins': return this.commit(drawPins(catalog, command.planId, command.segmentId))
      case 'change-language': return this.commit(changeLanguage(catalog, command.planId, command.language))
      case 'unseal-pins': return this.commit(unsealPins(catalog, command.planId))
      case 'export-plan': return save(showDocument(catalog, command.planId))
      case 'print-cue-sheet': return save(cueSheetDocument(catalog, command.planId, deps.lookIn))

      case 'print-certificates': return save(reportDocument(deps, 'certificates', 'pdf', command.showId))
      case 'export-results':
        if (command.format && command.format !== 'csv') return save(reportDocument(deps, 'report', command.format, command.showId))
        return save(resultsDocument(deps.pastShows, command.showId, command.separator))
    }
  }

  /** Into the preview, from where the host finishes the import. */
  openFile(path: string, sealed = false): void {
    this.imports.openFile(basename(path), () => bytesToImport(path, this.catalog.assets), sealed)
  }

  // prettier-ignore
  answer(query: Query): Answers[Query['type']] | null {
    if (this.deps.isShowOn()) return null
    const { catalog, imports } = this
    switch (query.type) {
      case 'puzzles':
        for (const pack of catalog.ownPacks.items.values()) void prepareBytes(pack)
        return pageOf(search(catalog, query.filter), catalog.played.answers, query.offset, query.limit)
      case 'try-puzzle': return tryPuzzle(catalog, query.puzzle, query.packIds, query.replacing, query.language)
      case 'import-puzzles': return imports.puzzles(query.offset, query.limit)
      case 'import-problems': return imports.problems(query.offset, query.limit)
      case 'plan': return catalog.plans.items.has(query.planId) ? withoutHiddenPins(catalog, catalog.plan(query.planId)) : null
      case 'open-pins': return openPins(catalog, catalog.plans.items.get(query.planId) ?? { rundown: [], packs: [] })
      case 'template': return templateOf(catalog, query.preset, query.length)
      case 'check': return check(catalog, query)
      case 'results': return this.deps.pastShows.resultsOf(query.showId)
    }
  }

  view(): WorkshopView | null {
    if (this.deps.isShowOn()) return null
    const { catalog, edits, revision, outcome } = this
    this.summaries ??= {
      packs: catalog.packs.map((pack) => summaryOf(pack, catalog.played.answers)),
      plans: [...catalog.plans.items]
        .map(([id, { name, rundown }]) => ({ id, name, contents: contentsOf(rundown), minutes: minutesOf(rundown) }))
        .sort(byName),
    }
    const { alphabets } = catalog.library
    const [undo, redo] = [edits.next('undo'), edits.next('redo')]
    return { revision, ...this.summaries, alphabets, importing: this.imports.view(), undo, redo, outcome }
  }

  private commit({ label, changes, ...news }: Edit): void {
    if (changes.length === 0) return
    const ofPins = changes.flatMap((each) =>
      'packId' in each ? pinChangesFor(this.catalog, each.packId, each.pack) : [],
    )
    this.edits.commit({ label, changes: [...ofPins, ...changes] })
    this.tell(news, true)
  }

  private undoOrRedo(way: 'undo' | 'redo', keepSealed = false): Refusal | undefined {
    if (keepSealed && this.edits.wouldUnseal(way))
      return { refused: 'would-unseal', message: `To ${way} that would show sealed answers.` }
    return void this.tell({ text: `${way === 'undo' ? 'Undone' : 'Redone'}: ${this.edits.undoOrRedo(way)}.` })
  }

  /** With no text, the last message is still taken down, since its Undo button would now undo this edit. */
  private tell({ text, details = [], ...made }: News & Pick<Outcome, 'download'>, undoable = false): void {
    this.summaries = null
    this.outcome = text ? { id: ++this.revision, text, details, undoable, ...made } : null
  }

  private later(work: () => Promise<void>): void {
    void work()
      .catch((error: unknown) => this.deps.notify(causeOf(error)))
      .finally(() => this.deps.changed())
  }

  private async pickImport(sealed: boolean): Promise<void> {
    const path = await this.deps.files.pickFile('import')
    if (path !== null) this.openFile(path, sealed)
  }

  /** A browser saves it, and prints what the app would have made a PDF of. */
  private download(document: Document, deliver: (handout: Handout) => void): void {
    const { kind, text, what, details, edit } = document
    const name = fileName(document.name, kind === 'pdf' ? 'html' : kind)
    if (hasMedia(document))
      return this.later(async () => {
        const url = await offerDocument(document, this.saving)
        this.tell({ text: `Packed ${what}.`, details, download: { name, url } })
      })
    if (edit) this.commit(edit)
    deliver({ file: { name, text } })
    this.tell({ text: `Downloaded ${what} as ${name}.`, details })
  }

  private save(document: Document): void {
    const { kind, name, what, details, edit } = document
    this.later(async () => {
      const path = await this.deps.files.pickPlace(kind, fileName(name, kind))
      if (path === null) return
      if (edit) this.commit(edit)
      await saveDocument(path, document, this.saving)
      this.tell({ text: `Saved ${what} as ${basename(path)}.`, details })
    })
  }

  private get saving() {
    return { assets: this.catalog.assets, files: this.deps.files }
  }
}

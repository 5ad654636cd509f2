import type { Outcome } from '@shared/workshop-view'
import { Problem } from '../../common/problem'
import type { Catalog, Change } from '../catalog/catalog'
import { breaksSeal } from '../catalog/seals'

const EDITS_KEPT = 100

export type News = Partial<Omit<Outcome, 'id' | 'undoable'>>

/** What a command comes to. `label` names it for undo. */
export interface Edit extends News {
  label: string
  changes: Change[]
}

type Step = Pick<Edit, 'label' | 'changes'>

/** Carries out changes to the catalog, all or none, and keeps their opposites for undo. */
export class Edits {
  private readonly stacks: Record<'undo' | 'redo', Step[]> = { undo: [], redo: [] }

  constructor(private readonly catalog: Catalog) {}

  next(way: 'undo' | 'redo'): string | null {
    return this.stacks[way].at(-1)?.label ?? null
  }

  wouldUnseal(way: 'undo' | 'redo'): boolean {
    return this.stacks[way].at(-1)?.changes.some((change) => breaksSeal(this.catalog, change)) ?? false
  }

  commit({ label, changes }: Step): void {
    this.stacks.undo = [...this.stacks.undo, { label, changes: this.applyAll(changes) }].slice(-EDITS_KEPT)
    this.stacks.redo = []
  }

  /** Returns the step's label. */
  undoOrRedo(way: 'undo' | 'redo'): string {
    const step = this.stacks[way].at(-1)
    if (!step) throw new Problem(`There is nothing to ${way}.`)
    this.stacks[way === 'undo' ? 'redo' : 'undo'].push({ label: step.label, changes: this.applyAll(step.changes) })
    this.stacks[way].pop()
    return step.label
  }

  private applyAll(changes: Change[]): Change[] {
    const opposites: Change[] = []
    try {
      for (const change of changes) opposites.unshift(this.apply(change))
    } catch (error) {
      for (const opposite of opposites) this.apply(opposite)
      throw error
    }
    return opposites
  }

  private apply(change: Change): Change {
    const { ownPacks, plans, played } = this.catalog
    if ('packId' in change) {
      const pack = ownPacks.items.get(change.packId) ?? null
      ownPacks.put(change.packId, change.pack)
      return { ...change, pack }
    }
    if ('planId' in change) {
      const plan = plans.items.get(change.planId) ?? null
      plans.put(change.planId, change.plan)
      return { ...change, plan }
    }
    const answers = change.answers.filter((answer) => played.answers.has(answer) !== change.played)
    played.mark(answers, change.played)
    return { answers, played: !change.played }
  }
}

import { planSchema, type Plan } from '@shared/plan'
import type { PackSummary } from '@shared/workshop-view'
import { randomBytes } from 'node:crypto'
import { z } from 'zod'
import type { Library } from '../library/library'
import { PACK_FORMAT, packJson, type Pack } from '../library/pack'
import { shelvedPackFile } from '../library/pack-file'
import { Problem } from '../problem'
import type { DataFolder } from '../storage/data-folder'
import { Played } from '../storage/played'
import { Shelf } from '../storage/shelf'

export const FLAG_PACK = 'flag'

const PLAN_FORMAT = 1
const planFile = z.object({ format: z.literal(PLAN_FORMAT), plan: planSchema }).transform(({ plan }) => plan)

export interface StockedPack {
  id: string
  origin: PackSummary['origin']
  pack: Pack
}

export const newId = (): string => randomBytes(6).toString('hex')

export const byName = (a: { name: string }, b: { name: string }): number =>
  a.name.localeCompare(b.name, undefined, { numeric: true })

/** Everything that a show can be made from: packs, plans, and the memory of what has been played. */
export class Stockroom {
  readonly ownPacks: Shelf<Pack>
  readonly plans: Shelf<Plan>
  readonly played: Played

  constructor(
    readonly library: Library,
    readonly flagPack: Pack | null,
    folder: DataFolder,
  ) {
    const packKind = { format: PACK_FORMAT, schema: shelvedPackFile, print: packJson }
    const planKind = { format: PLAN_FORMAT, schema: planFile, print: (plan: Plan) => ({ format: PLAN_FORMAT, plan }) }
    this.ownPacks = new Shelf(folder, 'packs', packKind)
    this.plans = new Shelf(folder, 'plans', planKind)
    this.played = new Played(folder, folder.pathOf('played.txt'))
  }

  get packs(): StockedPack[] {
    const own = [...this.ownPacks.items].map(([id, pack]) => ({ id, origin: 'own' as const, pack }))
    return [
      ...(this.flagPack ? [{ id: FLAG_PACK, origin: 'flag' as const, pack: this.flagPack }] : []),
      ...own.sort((a, b) => byName(a.pack, b.pack)),
      ...[...this.library.packs].map(([id, pack]) => ({ id, origin: 'built-in' as const, pack })),
    ]
  }

  /** Reads the host's own packs only if it must. */
  findPack(id: string): Pack | undefined {
    return id === FLAG_PACK ? (this.flagPack ?? undefined) : (this.library.packs.get(id) ?? this.ownPacks.items.get(id))
  }

  pack(id: string): Pack {
    const pack = this.findPack(id)
    if (!pack) throw new Problem('That pack is no longer there.')
    return pack
  }

  ownPack(id: string): Pack {
    const pack = this.pack(id)
    if (!this.ownPacks.items.has(id)) throw new Problem(`${pack.name} cannot be changed. Make a copy, and change that.`)
    return pack
  }

  plan(id: string): Plan {
    const plan = this.plans.items.get(id)
    if (!plan) throw new Problem('That show is no longer there.')
    return plan
  }
}

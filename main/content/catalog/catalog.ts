import { ENGLISH } from '@shared/messages'
import type { Plan } from '@shared/plan'
import type { PackSummary } from '@shared/workshop-view'
import { randomBytes } from 'node:crypto'
import { z } from 'zod'
import { Problem } from '../../common/problem'
import type { DataFolder } from '../../storage/data-folder'
import { JsonFolder } from '../../storage/json-folder'
import { currentFormat, type Upgrade } from '../../storage/upgrades'
import { AssetStore } from '../assets/asset-store'
import { PACK_UPGRADES, packBytes, type Pack } from '../packs/pack'
import { storedPackFile } from '../packs/pack-file'
import { Played } from '../packs/played'
import { storedPlanSchema } from './default-rules'
import type { Library } from './library'

export const FLAG_PACK = 'flag'

/** A show file holds a plan too, so a step here needs one in `SHOW_FILE_UPGRADES`. */
const PLAN_UPGRADES: Upgrade[] = []
const PLAN_FORMAT = currentFormat(PLAN_UPGRADES)
const planFile = z.object({ format: z.literal(PLAN_FORMAT), plan: storedPlanSchema }).transform(({ plan }) => plan)

export interface CatalogPack {
  id: string
  origin: PackSummary['origin']
  pack: Pack
}

/** One change to the catalog. Null deletes. */
export type Change =
  { packId: string; pack: Pack | null } | { planId: string; plan: Plan | null } | { answers: string[]; played: boolean }

export const newId = (): string => randomBytes(6).toString('hex')

export const byName = (a: { name: string }, b: { name: string }): number =>
  a.name.localeCompare(b.name, undefined, { numeric: true })

/** Everything that a show can be made from: packs, plans, and the memory of what has been played. */
export class Catalog {
  readonly assets: AssetStore
  readonly ownPacks: JsonFolder<Pack>
  readonly plans: JsonFolder<Plan>
  readonly played: Played

  constructor(
    readonly library: Library,
    readonly flagPack: Pack | null,
    folder: DataFolder,
    /** The language that a new show is in. */
    readonly language: () => string = () => ENGLISH,
  ) {
    this.assets = new AssetStore(folder.pathOf('media'))
    this.ownPacks = new JsonFolder(folder, 'packs', {
      upgrades: PACK_UPGRADES,
      schema: storedPackFile,
      print: packBytes,
    })
    this.plans = new JsonFolder(folder, 'plans', {
      upgrades: PLAN_UPGRADES,
      schema: planFile,
      print: (plan: Plan) => JSON.stringify({ format: PLAN_FORMAT, plan }),
    })
    this.played = new Played(folder, folder.pathOf('played.txt'))
  }

  get packs(): CatalogPack[] {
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

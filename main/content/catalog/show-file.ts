import { MAX_IMPORT_BYTES } from '@shared/importing'
import type { Plan } from '@shared/plan'
import type { Alphabet } from '@shared/puzzles'
import { z } from 'zod'
import { Problem } from '../../common/problem'
import { entryOf } from '../../engine/puzzle/puzzle'
import { currentFormat, parseVersioned, upgrading, type Upgrade } from '../../storage/upgrades'
import { PACK_UPGRADES, packJson, type Pack } from '../packs/pack'
import { checkPack, packFile } from '../packs/pack-file'
import { storedPlanSchema } from './default-rules'

/** The packs inside have their own format and steps. */
const SHOW_FILE_UPGRADES: Upgrade[] = []
const FORMAT = currentFormat(SHOW_FILE_UPGRADES)
const KIND = 'wheelhouse-show'

const schema = z.object({
  format: z.literal(FORMAT),
  kind: z.literal(KIND),
  plan: storedPlanSchema,
  packs: z.array(upgrading({ upgrades: PACK_UPGRADES, schema: packFile.extend({ id: z.string() }) })),
})

/** A plan with the packs that another machine would lack, under the ids that the plan knows them by. */
export interface ShowFile {
  plan: Plan
  packs: { id: string; pack: Pack }[]
}

export function printShowFile({ plan, packs }: ShowFile): string {
  const json = { kind: KIND, format: FORMAT, plan, packs: packs.map(({ id, pack }) => ({ id, ...packJson(pack) })) }
  const text = JSON.stringify(json)
  if (Buffer.byteLength(text) > MAX_IMPORT_BYTES)
    throw new Problem('With its packs that show is over 50 MB, which is too large to open again. Choose fewer packs.')
  return text
}

export function parseShowFile(json: unknown, usual: Alphabet): ShowFile {
  const { plan, packs } = parseVersioned(json, { upgrades: SHOW_FILE_UPGRADES, schema })
  return {
    plan,
    packs: packs.map((file) => {
      const pack = checkPack(file, usual, `its pack ${file.name}`)
      return { id: file.id, pack: { ...pack, puzzles: pack.puzzles.map(entryOf) } }
    }),
  }
}

import { MAX_IMPORT_BYTES } from '@shared/importing'
import { planSchema, type Plan } from '@shared/plan'
import type { Alphabet } from '@shared/puzzles'
import { z } from 'zod'
import { entryOf } from '../engine/puzzle/puzzle'
import { packJson, type Pack } from '../library/pack'
import { checkPack, packFile } from '../library/pack-file'
import { Problem } from '../problem'
import { parseVersioned } from '../storage/shelf'

const FORMAT = 1
const KIND = 'wheelhouse-show'

const schema = z.object({
  format: z.literal(FORMAT),
  kind: z.literal(KIND),
  plan: planSchema,
  packs: z.array(packFile.extend({ id: z.string() })),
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
  const { plan, packs } = parseVersioned(json, { format: FORMAT, schema })
  return {
    plan,
    packs: packs.map((file) => {
      const pack = checkPack(file, usual, `its pack ${file.name}`)
      return { id: file.id, pack: { ...pack, puzzles: pack.puzzles.map(entryOf) } }
    }),
  }
}

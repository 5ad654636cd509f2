import { MAX_IMPORT_BYTES, type ExportFormat } from '@shared/importing'
import { packJson, type Pack } from '../packs/pack'
import type { Exported } from './exported'
import { isEnglish, packCsv } from './pack-csv'
import { packDta } from './pack-dta'

/** A puzzle a line, which is easy to edit and keeps a large pack small. */
function packText(pack: Pack): string {
  const { puzzles, ...rest } = packJson(pack)
  const lines = puzzles.map((puzzle) => `    ${JSON.stringify(puzzle)}`).join(',\n')
  return `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "puzzles": [\n${lines}\n  ]\n}\n`
}

export function exportPack(pack: Pack, format: ExportFormat): Exported {
  const whole = (text: string): Exported => ({ text, count: pack.puzzles.length, leftOut: [], notes: [] })
  const exported = format === 'dta' ? packDta(pack) : whole(format === 'csv' ? packCsv(pack) : packText(pack))
  const { notes, text } = exported
  if (format === 'dta' && !isEnglish(pack.alphabet)) notes.push("DTA does not keep the pack's alphabet.")
  if (format !== 'json' && pack.sealed)
    notes.push('Only JSON keeps a pack sealed, so choose to seal this when you import it.')
  if (Buffer.byteLength(text) > MAX_IMPORT_BYTES) notes.push('The file is over 50 MB, which is too large to import.')
  return exported
}

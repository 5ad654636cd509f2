import type { ExportFormat } from '@shared/importing'
import type { Pack } from '../pack'
import type { Exported } from './exported'

export function exportPack(pack: Pack, format: ExportFormat): Exported {
  throw new Error(`Not written: ${pack.name} ${format}`)
}

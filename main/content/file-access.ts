import type { AssetKind } from '@shared/assets'
import type { FileKind } from './export/documents'
import type { ImportReader } from './import/read-import'

export type PickKind = AssetKind | 'import'

/** The host's own files, outside the data folder. */
export interface FileAccess {
  /** These two resolve to a path, or to null if the host picks nothing. */
  pickFile(kind: PickKind): Promise<string | null>
  pickPlace(kind: FileKind, name: string): Promise<string | null>
  printPdf(html: string, isNumbered: boolean): Promise<Uint8Array>
  readImport: ImportReader
}

import type { Library } from '../content/catalog/library'
import type { Pack } from '../content/packs/pack'
import type { Listening } from '../network/listener'

/** What the command line asked for, read and checked. */
export interface Launch {
  library: Library
  pack: Pack | null
  packNotice: string | null
  players: string[] | null
  /** With these, `players` are two teams. */
  members?: string[][]
  preset: string | null
  seed: number | null
  dataDir: string | null
  network?: Partial<Listening>
  showFile?: string
}

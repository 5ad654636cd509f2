import { inEnglish, type Message, type Translator } from '@shared/messages'
import type { Library } from '../content/catalog/library'
import type { Pack } from '../content/packs/pack'
import type { Listening } from '../network/listener'

/** What the command line asked for, read and checked. */
export interface Launch {
  library: Library
  pack: Pack | null
  packNotice: string | null
  players: string[] | null
  /** With these, `players` are teams. */
  members?: string[][]
  preset: string | null
  seed: number | null
  dataDir: string | null
  network?: Partial<Listening>
  showFile?: string
}

/** Flags are read before the show's language is known, so tables are put into it here. */
export function seatNamesOf({ players, members }: Launch, t: Translator): string[] {
  return (players ?? []).map((name, index) => {
    const table: Message = ['board.table', { number: index + 1 }]
    return members && name === inEnglish(...table) ? t(...table) : name
  })
}

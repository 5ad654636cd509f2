import type { Handout } from '@shared/network'

/** A socket's number, or the app's own console. A script over HTTP has no page, and counts as the console. */
export type PageId = number | 'console'

/** Where a command came from. */
export interface Sender {
  page: PageId
  /** For a sender with no clipboard or save dialog on this machine. */
  hand?(handout: Handout): void
}

export const CONSOLE: Sender = { page: 'console' }

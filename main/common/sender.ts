import type { Handout } from '@shared/network'

/** A socket's number, or the app's own console. A script over HTTP has no page, and counts as the console. */
export type PageId = number | 'console'

/** Where a command came from. */
export interface Sender {
  page: PageId
  /** How long ago a phone's press is taken to have been made. */
  allowanceMs?: number
  /** Sends copied text or a file back to a sender on another machine. */
  deliver?(handout: Handout): void
}

export const CONSOLE: Sender = { page: 'console' }

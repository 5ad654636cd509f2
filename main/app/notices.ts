import type { ConsoleView } from '@shared/console-view'
import { causeOf } from '../common/problem'

/** What the host has been told and has not yet dismissed. */
export class Notices {
  all: ConsoleView['notices'] = []
  private made = 0

  constructor(private readonly log?: (text: string) => void) {}

  add(text: string): void {
    if (this.all.some((notice) => notice.text === text)) return
    this.all = [...this.all, { id: ++this.made, text }]
    this.log?.(text)
  }

  addFault(error: unknown): void {
    this.add(`Something went wrong, and the show goes on: ${causeOf(error)}`)
  }

  /** For a warning whose cause has gone. */
  withdraw(text: string): void {
    this.all = this.all.filter((notice) => notice.text !== text)
  }

  dismiss(id: number): void {
    this.all = this.all.filter((notice) => notice.id !== id)
  }
}

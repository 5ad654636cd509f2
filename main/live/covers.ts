import type { Scene } from '@shared/board-view'
import type { BuzzerPost } from '@shared/teams'
import type { BuzzerDesk } from './buzzer-desk'

interface CoverParts {
  buzzers: BuzzerDesk
  joinScene(): Scene | null
  pauseClocks(): void
}

/** What the host can put on the board in place of the show: one at a time, and each stops the clocks. */
export class Covers {
  private card: 'test-card' | 'join-code' | null = null

  constructor(private readonly parts: CoverParts) {}

  get scene(): Scene | null {
    const { check } = this.parts.buzzers
    if (check) return { kind: 'buzzer-check', buzzers: check }
    if (this.card === 'join-code') return this.parts.joinScene()
    return this.card && { kind: this.card }
  }

  showCard(card: 'test-card' | 'join-code', on: boolean): void {
    if (!on) return void (this.card === card && (this.card = null))
    this.card = card
    this.parts.buzzers.check = null
    this.parts.pauseClocks()
  }

  checkBuzzers(posts: BuzzerPost[] | null): void {
    this.parts.buzzers.check = posts && posts.map((post) => ({ ...post, presses: 0 }))
    if (!posts) return
    this.card = null
    this.parts.pauseClocks()
  }

  /** For when the page that held them open has gone. The join code needs no page, so it stays. */
  letGo(): void {
    const { buzzers } = this.parts
    this.showCard('test-card', false)
    buzzers.check = buzzers.listeningFor = null
  }
}

import type { Scene } from '@shared/board-view'
import type { BuzzerPost } from '@shared/teams'
import type { Place } from '@shared/vocabulary'
import type { BuzzerDesk } from './buzzer-desk'
import type { PageId } from './sender'

interface CoverParts {
  buzzers: BuzzerDesk
  joinScene(): Scene | null
  changed(isCovered: boolean): void
}

/**
 * What the host can put on the board in place of the show: one at a time, and each stops the clocks. Each belongs to
 * the page that put it up, so that another page's going does not take it down.
 */
export class Covers {
  private card: 'test-card' | 'join-code' | null = null
  private readonly owners: Partial<Record<'card' | 'check' | 'listening', PageId>> = {}

  constructor(private readonly parts: CoverParts) {}

  get scene(): Scene | null {
    const { check } = this.parts.buzzers
    if (check) return { kind: 'buzzer-check', buzzers: check }
    if (this.card === 'join-code') return this.parts.joinScene()
    return this.card && { kind: this.card }
  }

  showCard(card: 'test-card' | 'join-code', page: PageId): void {
    this.card = card
    this.owners.card = page
    this.parts.buzzers.check = null
    this.parts.changed(true)
  }

  hideCard(card: 'test-card' | 'join-code'): void {
    if (this.card !== card) return
    this.card = null
    this.parts.changed(false)
  }

  startCheck(posts: BuzzerPost[], page: PageId): void {
    const { buzzers } = this.parts
    if (!buzzers.check) this.owners.check = page
    buzzers.check = posts.map((post) => ({ ...post, presses: 0 }))
    this.card = null
    this.parts.changed(true)
  }

  endCheck(): void {
    if (!this.parts.buzzers.check) return
    this.parts.buzzers.check = null
    this.parts.changed(false)
  }

  listenFor(place: Place | null, page: PageId): void {
    this.parts.buzzers.listeningFor = place
    this.owners.listening = page
  }

  /** The join code needs no page, so it stays. */
  releaseTestCard(page: PageId): void {
    if (this.owners.card === page) this.hideCard('test-card')
  }

  releaseBuzzers(page: PageId): void {
    if (this.owners.listening === page) this.parts.buzzers.listeningFor = null
    if (this.owners.check === page) this.endCheck()
  }

  clear(): void {
    const { buzzers } = this.parts
    this.card = buzzers.check = buzzers.listeningFor = null
    this.parts.changed(false)
  }
}

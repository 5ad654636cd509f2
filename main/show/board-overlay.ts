import type { Scene } from '@shared/board-view'
import type { ConsoleCommand, Releasable } from '@shared/console-commands'
import type { BuzzerPost } from '@shared/teams'
import type { Place } from '@shared/vocabulary'
import type { PageId } from '../common/sender'
import type { BuzzerInput } from './buzzer-input'

type Card = 'test-card' | 'join-code' | 'leaderboard' | 'draw'

interface BoardOverlayDeps {
  buzzers: BuzzerInput
  /** Each gives null where there is nothing to show. */
  scenes: Record<Card, () => Scene | null>
  changed(isCovered: boolean): void
}

/**
 * What the host can put on the board in place of the show: one at a time, and each stops the clocks. Each belongs to
 * the page that put it up, and stays when another page closes.
 */
export class BoardOverlay {
  card: Card | null = null
  private readonly owners: Partial<Record<'card' | 'check' | 'listening', PageId>> = {}

  constructor(private readonly deps: BoardOverlayDeps) {}

  get scene(): Scene | null {
    const { check } = this.deps.buzzers
    if (check) return { kind: 'buzzer-check', buzzers: check }
    return this.card && this.deps.scenes[this.card]()
  }

  showCard(card: Card, page: PageId): void {
    this.card = card
    this.owners.card = page
    this.deps.buzzers.check = null
    this.deps.changed(true)
  }

  hideCard(...cards: Card[]): void {
    if (!this.card || !cards.includes(this.card)) return
    this.card = null
    this.deps.changed(false)
  }

  startCheck(posts: BuzzerPost[], page: PageId): void {
    const { buzzers } = this.deps
    if (!buzzers.check) this.owners.check = page
    buzzers.check = posts.map((post) => ({ ...post, presses: 0 }))
    this.card = null
    this.deps.changed(true)
  }

  endCheck(): void {
    if (!this.deps.buzzers.check) return
    this.deps.buzzers.check = null
    this.deps.changed(false)
  }

  listenFor(place: Place | null, page: PageId): void {
    this.deps.buzzers.listeningFor = place
    this.owners.listening = page
  }

  /** The room must see whatever is played, but the join code can stay up while the host seats those who scan it. */
  makeWayFor(command: ConsoleCommand): void {
    const isPlay = command.type === 'step' && !['add-seat', 'add-member'].includes(command.command.type)
    if (isPlay || command.type === 'pause' || command.type === 'open-game')
      this.hideCard('join-code', 'leaderboard', 'draw')
    // A card that has lost what it shows must let the clocks go on, and not come back by itself.
    if (command.type === 'set-options' && command.options.playAlong === false) this.hideCard('leaderboard', 'draw')
    if (command.type === 'set-network' && command.reach === 'off') this.hideCard('join-code')
  }

  /** Takes down what a page put up. The room's cards need no page, so they stay. */
  release(page: PageId, what: readonly Releasable[]): void {
    if (what.includes('test-card') && this.owners.card === page) this.hideCard('test-card')
    if (!what.includes('buzzers')) return
    if (this.owners.listening === page) this.deps.buzzers.listeningFor = null
    if (this.owners.check === page) this.endCheck()
  }

  clear(): void {
    const { buzzers } = this.deps
    this.card = buzzers.check = buzzers.listeningFor = null
    this.deps.changed(false)
  }
}

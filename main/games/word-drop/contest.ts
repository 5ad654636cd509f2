import type { Refusal } from '@shared/commands'
import type { Translator } from '@shared/messages'
import type { LeaderboardRow, Result } from '@shared/word-drop'
import type { WordDropCommand } from '@shared/word-drop-commands'
import { leaderboardOf, type Turn } from '../../engine/games/word-drop/leaderboard'
import type { HostShow } from '../game'
import type { Records } from './records'

/** The contestants' turns at Time Attack. The show hears of nothing but a prize. */
export class Contest {
  /** The last prize, in words. */
  award: string | null = null
  private struck: Turn[] = []

  constructor(
    private readonly live: HostShow,
    private readonly records: Records,
  ) {}

  get rows(): LeaderboardRow[] {
    return leaderboardOf(this.live.show.seats, this.turns)
  }

  get leader(): Result | undefined {
    return this.rows[0]?.result ?? undefined
  }

  get canRestore(): boolean {
    return this.struck.length > 0
  }

  /** Returns what the turn did, if it did something worth a cheer. */
  record(seatId: number, result: Result, t: Translator): string {
    const firstOf = () => this.rows.filter((row) => row.result?.rank === 1)
    const before = firstOf().map(({ id }) => id)
    this.turns = [...this.turns, { seatId, ...result }]
    const leaders = firstOf()
    const seat = leaders.find(({ id }) => id === seatId)
    const isNews = !before.includes(seatId) || leaders.length < before.length
    if (!seat || result.words === 0 || !isNews) return ''
    return t(leaders.length > 1 ? 'drop.shared-lead' : 'drop.lead', { name: seat.name })
  }

  strike(seatId: number | null): void {
    const { turns } = this
    const struck = turns.filter((turn) => seatId === null || turn.seatId === seatId)
    if (struck.length === 0) return
    this.struck = struck
    this.turns = turns.filter((turn) => !struck.includes(turn))
  }

  restore(): void {
    this.turns = [...this.turns, ...this.struck.splice(0)]
  }

  give({ seatId, name, value }: WordDropCommand & { type: 'award' }, t: Translator): Refusal | null {
    const { live } = this
    if (name === null && value === 0) return { refused: 'no-prize', message: 'Give the prize an amount or a name.' }
    const refusal = live.command({ type: 'award-prize', seatId, name, value }, live.history.step)
    if (refusal) return refusal
    const money = t.money(value)
    const prize = name === null ? money : value > 0 ? `${name} (${money})` : name
    this.award = t('drop.award', { name: this.rows.find(({ id }) => id === seatId)?.name ?? '', prize })
    return null
  }

  private get turns(): Turn[] {
    return this.records.current.contests[this.live.stored.id] ?? []
  }

  private set turns(turns: Turn[]) {
    this.records.change({ contests: { ...this.records.current.contests, [this.live.stored.id]: turns } })
  }
}

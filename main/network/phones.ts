import type { Message } from '@shared/messages'
import { isSameName } from '@shared/names'
import type { DeviceView } from '@shared/network'
import { teamPlayerId } from '@shared/teams'
import { Problem } from '../common/problem'
import type { Show } from '../engine/core/state'
import { whyNot } from '../engine/show/decide'
import type { AppLink } from './app-link'
import { follow } from './follow-players'
import type { NetworkStore, SeatedPhone } from './network-store'
import { isWholeTeam, joining, playersOf, type Player } from './players'

/** A phone loses its seat after this long away. */
const FORGET_AFTER_MS = 48 * 3600_000
/** A phone that has been away for less than this is probably still in the room, asleep. */
const RECENT_MS = 4 * 3600_000
const MAX_UNSEATED = 400

interface Wish {
  kind: string
  name: string
  playerId?: number
}

export type Standing =
  | { state: 'choosing'; note: Message | null }
  | { state: 'asking'; name: string }
  /** `player` is null until there is a show. */
  | { state: 'seated'; name: string; player: Player | null }

/** Who holds which phone. A phone belongs to a person, not a place, so it follows them from show to show. */
export class Phones {
  /** Of the live show, as of the last `followShow`. */
  players: Player[] = []
  private seated: SeatedPhone[]
  private readonly unseated = new Map<string, Wish | { note: Message }>()
  private followed: Show | null = null

  constructor(
    private readonly store: NetworkStore,
    private readonly live: AppLink['live'],
  ) {
    this.seated = store.current.phones.filter(({ seenAt }) => Date.now() - seenAt < FORGET_AFTER_MS)
  }

  /** Gives each phone its player in the live show as it now stands, and saves the seats if they have changed. */
  followShow(): void {
    const live = this.live()
    if (this.followed === (live?.show ?? null)) return
    this.followed = live?.show ?? null
    this.players = live ? playersOf(live.show) : []
    const seated = live ? follow(this.seated, live.stored.id, this.players) : this.seated
    if (JSON.stringify(seated) !== JSON.stringify(this.seated)) this.save(seated)
  }

  /** Those that have a seat, whether or not they are connected. */
  get holders(): (SeatedPhone & { standing: Standing & { state: 'seated' } })[] {
    return this.seated.flatMap((phone) => {
      const standing = this.standingOf(phone.deviceId)
      return standing.state === 'seated' ? { ...phone, standing } : []
    })
  }

  standingOf(deviceId: string): Standing {
    const { players } = this
    const phone = this.seated.find((each) => each.deviceId === deviceId)
    if (phone && players.length === 0) return { state: 'seated', name: phone.name, player: null }
    const player = players.find(({ id }) => id === phone?.player?.id)
    if (player) return { state: 'seated', name: player.name, player }
    if (phone) return { state: 'choosing', note: ['phone.note.not-in-show', { name: phone.name }] }
    const wish = this.unseated.get(deviceId)
    return wish && 'name' in wish
      ? { state: 'asking', name: wish.name }
      : { state: 'choosing', note: wish?.note ?? null }
  }

  viewFor(deviceId: string): DeviceView['player'] {
    const standing = this.standingOf(deviceId)
    if (standing.state === 'choosing') return null
    const wish = this.wishOf(deviceId)
    const { name, state } = standing
    const id = state === 'seated' ? (standing.player?.id ?? null) : null
    const isRecent = this.seated.some((phone) => phone.deviceId === deviceId && Date.now() - phone.seenAt < RECENT_MS)
    return { name, id, state, isRecent, effect: wish && this.effectOf(wish) }
  }

  /** For each phone that asks for a seat, a number that is lower for one that asked sooner. */
  turnsToAsk(): Map<string, number> {
    return new Map([...this.unseated].flatMap(([deviceId, wish], turn) => ('name' in wish ? [[deviceId, turn]] : [])))
  }

  arrive(deviceId: string): void {
    const isLongSince = (phone: SeatedPhone) => phone.deviceId === deviceId && Date.now() - phone.seenAt > 3600_000
    if (this.seated.some(isLongSince))
      this.save(this.seated.map((phone) => (isLongSince(phone) ? { ...phone, seenAt: Date.now() } : phone)))
  }

  ask(deviceId: string, wish: Wish): void {
    this.unseat(deviceId, { ...wish, name: this.wantedBy(wish)?.name ?? wish.name })
  }

  accept(deviceId: string): void {
    this.followShow()
    const wish = this.wishOf(deviceId)
    if (!wish) throw new Problem('That phone is not asking for a seat.')
    const live = this.live()
    const isNew = live && !this.wantedBy(wish)
    const refusal = isNew && live.command(joining(wish.name, this.players).command, live.history.step)
    if (refusal) throw new Problem(refusal.message)
    this.followShow()

    const rival = this.rivalOf(wish)
    if (rival) this.unseat(rival.deviceId, { note: ['phone.note.replaced', { name: wish.name }] })
    const wanted = this.wantedBy(wish)
    const player = live && wanted ? { showId: live.stored.id, id: wanted.id } : null
    this.unseated.delete(deviceId)
    const phones = [...this.seated, { deviceId, kind: wish.kind, name: wish.name, player, seenAt: Date.now() }]
    this.save(live ? follow(phones, live.stored.id, this.players) : phones)
  }

  decline(deviceId: string): void {
    this.unseat(deviceId, { note: [this.wishOf(deviceId) ? 'phone.note.declined' : 'phone.note.freed'] })
  }

  /** Takes away a phone's seat or wish, and leaves it with `next`. */
  unseat(deviceId: string, next?: Wish | { note: Message }): void {
    this.unseated.delete(deviceId)
    if (next) this.unseated.set(deviceId, next)
    const [oldest] = this.unseated.keys()
    if (oldest && this.unseated.size > MAX_UNSEATED) this.unseated.delete(oldest)
    const others = this.seated.filter((phone) => phone.deviceId !== deviceId)
    if (others.length < this.seated.length) this.save(others)
  }

  private wishOf(deviceId: string): Wish | null {
    const wish = this.unseated.get(deviceId)
    return wish && 'name' in wish ? wish : null
  }

  private wantedBy({ name, playerId }: Wish): Player | undefined {
    const namesakes = this.players.filter((player) => isSameName(player.name, name))
    return namesakes.find(({ id }) => id === playerId) ?? namesakes[0]
  }

  private rivalOf(wish: Wish): SeatedPhone | undefined {
    const wanted = this.wantedBy(wish)
    if (wanted && isWholeTeam(wanted)) return undefined
    const rivals = this.seated.filter(({ name, player }) =>
      wanted && player ? player.id === wanted.id : isSameName(name, wish.name),
    )
    // Between shows, a name is known to be a team's only by the phones that have played for it.
    return rivals.some(({ player }) => player && player.id >= teamPlayerId(0)) ? undefined : rivals[0]
  }

  private effectOf(wish: Wish): string | null {
    const live = this.live()
    if (!live || this.wantedBy(wish)) return this.rivalOf(wish) ? 'It would replace their other phone.' : null
    const { command, effect } = joining(wish.name, this.players)
    return whyNot(live.show, command)?.message ?? effect
  }

  private save(phones: SeatedPhone[]): void {
    this.seated = phones
    this.store.change({ phones })
  }
}

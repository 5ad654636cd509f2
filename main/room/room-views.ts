import type { BoardView, Scene } from '@shared/board-view'
import type { Options } from '@shared/console-commands'
import { showsChampion } from '@shared/direction'
import type { Translator } from '@shared/messages'
import type { BoardRoom, GuestView, Leaderboard, PuzzleResult, RankedGuest, RankedTeam, RoomView } from '@shared/room'
import { guestScoresOf } from '../engine/core/guesses'
import { inPhase, isChampionOut, isPuzzleOnBoard } from '../engine/core/state'
import { sentences } from '../engine/core/wording'
import type { Room } from './room'

const BOARD_LEADERS = 10
/** Enough to fill every seat, and then some. */
const HOST_LEADERS = 20
const LOBBY_NAMES = 60

/** Field by field, since a guest's id must not reach the room. */
export function leadersOf({ roster }: Room, count: number): RankedGuest[] {
  return roster.ranked
    .slice(0, count)
    .filter(({ points }) => points > 0)
    .map(({ name, team, colour, points, rank }) => ({ name, team, colour, points, rank }))
}

function rankTeams(guests: GuestView[]): RankedTeam[] {
  const teams = new Map<string, { name: string; colour: number; guests: number; sum: number }>()
  for (const { team: name, colour, points } of guests) {
    if (name === null || colour === null) continue
    const { guests = 0, sum = 0 } = teams.get(name) ?? {}
    teams.set(name, { name, colour, guests: guests + 1, sum: sum + points })
  }
  const means = [...teams.values()].map(({ sum, ...team }) => ({ ...team, points: Math.round(sum / team.guests) }))
  return means
    .filter(({ points }) => points > 0)
    .map((team) => ({ ...team, rank: 1 + means.filter(({ points }) => points > team.points).length }))
    .sort((a, b) => a.rank - b.rank)
}

function leaderboardOf(room: Room, count: number): Leaderboard {
  return { top: leadersOf(room, count), teams: rankTeams(room.roster.ranked) }
}

/** Counts and names only: what a guest typed goes to their own phone and nowhere else. */
function progressOf({ deps, roster }: Room): Pick<BoardRoom, 'guests' | 'lockedIn' | 'result'> {
  const live = deps.live()
  const guests = roster.ranked.length
  if (!live || !isPuzzleOnBoard(live.show) || guests === 0) return { guests, lockedIn: null, result: null }
  const right = guestScoresOf(live.show)?.flatMap(({ guestId }) => roster.byId.get(guestId)?.name ?? [])
  if (right) return { guests, lockedIn: null, result: { right: right.length, first: right[0] ?? null } }
  const guessers = [...(live.history.room.guessesIn(live.show)?.keys() ?? [])]
  return { guests, lockedIn: guessers.filter((id) => roster.byId.has(id)).length, result: null }
}

/** In the finale they wait for the champion, whom the best team among the guests would often give away. */
export const showsLeaders = (scene: Scene): boolean =>
  showsChampion(scene) || scene.kind === 'standings' || scene.kind === 'leaderboard'

/** The format that phones' cameras read. */
function wifiCode({ name, password }: NonNullable<Options['wifi']>): string {
  const escaped = (text: string): string => text.replace(/[\\;,:"]/g, '\\$&')
  return `WIFI:T:${password ? 'WPA' : 'nopass'};S:${escaped(name)};${password && `P:${escaped(password)};`};`
}

function lobbyScene({ deps }: Room, scene: Scene & { kind: 'join' }): Scene {
  const { list } = deps
  const { wifi } = deps.options()
  const names = [...list.all.values()].slice(-LOBBY_NAMES).map(({ name }) => name)
  const lobby = { address: deps.address() ?? '', guests: list.all.size, isDoorOpen: list.isDoorOpen }
  return { ...scene, names, lobby: { ...lobby, wifi: wifi && { ...wifi, code: wifiCode(wifi) } } }
}

/** The board's view with the room in it. */
export function withRoom(board: BoardView, room: Room): BoardView {
  const { scene } = board
  const { list, options, address } = room.deps
  if (!room.isOn || scene.kind === 'blank') return board
  const progress = progressOf(room)
  return {
    ...board,
    ...(scene.kind === 'join' && { scene: lobbyScene(room, scene) }),
    ...(scene.kind === 'draw' && { clock: room.draw?.clock ?? null }),
    room: {
      ...(scene.kind === 'puzzle' ? progress : { guests: progress.guests, lockedIn: null, result: null }),
      ...(showsLeaders(scene) ? leaderboardOf(room, BOARD_LEADERS) : { top: [], teams: [] }),
      cornerAddress: options().cornerCode && list.isDoorOpen ? address() : null,
    },
  }
}

function suggestionFor({ deps, roster }: Room): RoomView['suggestion'] {
  const show = deps.live()?.show
  if (!show || inPhase(show, 'title')) return deps.list.isDoorOpen ? 'lobby' : null
  return (inPhase(show, 'break') || isChampionOut(show)) && roster.ranked[0]?.points ? 'leaderboard' : null
}

export function roomViewOf(room: Room): RoomView | null {
  if (!room.isOn) return null
  const { deps, roster, draw } = room
  return {
    ...progressOf(room),
    ...leaderboardOf(room, HOST_LEADERS),
    connected: roster.ranked.filter(({ isConnected }) => isConnected).length,
    isDoorOpen: deps.list.isDoorOpen,
    address: deps.address(),
    suggestion: suggestionFor(room),
    draw: {
      left: room.candidates.length,
      winner: draw?.hasLanded ? { id: draw.winner.id, name: draw.winner.name } : null,
    },
  }
}

function resultLine({ right: count, first }: PuzzleResult, t: Translator): string {
  return first === null ? t('say.room.nobody') : t('say.room.result', { count, name: first })
}

/** Adds the room's news to the host's line. Its leader comes first, since those lines end by signing off. */
export function withRoomLine(say: string, room: RoomView, scene: Scene, t: Translator): string {
  const [leader] = room.top
  if (room.suggestion === 'lobby') return sentences(say, t('say.room.join'))
  if (leader && showsLeaders(scene)) {
    const key = scene.kind === 'finale' ? 'say.room.winner' : 'say.room.leader'
    return sentences(t(key, { name: leader.name, count: leader.points }), say)
  }
  return sentences(say, room.result && scene.kind === 'puzzle' && resultLine(room.result, t))
}

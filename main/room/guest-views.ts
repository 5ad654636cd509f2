import type { BoardView } from '@shared/board-view'
import type { PhoneView } from '@shared/network'
import type { GuestId, PhoneGuest, PhoneRoom } from '@shared/room'
import { guestScoresOf, needsGuests, worthOf } from '../engine/core/guesses'
import { isChampionOut, playOf, type Show } from '../engine/core/state'
import type { Room } from './room'
import { leadersOf, showsLeaders } from './room-views'

const PHONE_LEADERS = 5

/** Single contestants have guests of their own only where those can earn them something. */
const offersTeams = (show: Show): boolean => show.teams !== undefined || needsGuests(show)

/** What is the same on every phone. It has no logo, which can be megabytes that the whole room would fetch at once. */
export function commonPhoneView(room: Room, board: BoardView): Pick<PhoneView, 'look' | 'room'> {
  return { look: { ...board.look, logo: null }, room: phoneRoomOf(room, board) }
}

/** Its tiles are the board's own, so a phone can never be shown more than the room is. */
function phoneRoomOf(room: Room, { scene }: BoardView): PhoneRoom {
  const live = room.deps.live()
  const show = live?.show
  const puzzle =
    live &&
    scene.kind === 'puzzle' &&
    ({
      id: live.show.puzzlesLoaded,
      category: scene.category,
      hint: scene.hint,
      tiles: scene.tiles,
      worth: worthOf(playOf(live.show).puzzle),
      state: guestScoresOf(live.show) ? 'answered' : live.history.room.isOpen(live.show) ? 'open' : 'closed',
    } as const)
  return {
    isDoorOpen: room.deps.list.isDoorOpen,
    teams: show && offersTeams(show) ? show.seats.map(({ id, name, place }) => ({ id, name, colour: place })) : [],
    puzzle: puzzle || null,
    top: showsLeaders(scene) ? leadersOf(room, PHONE_LEADERS) : [],
    isOver: show !== undefined && isChampionOut(show),
  }
}

/** Returns a function, so that what is the same for every guest is looked up once. */
export function phoneGuestsOf(room: Room, { scene }: BoardView): (id: GuestId) => PhoneGuest | null {
  const { deps, roster, requests, draw } = room
  const live = scene.kind === 'puzzle' ? deps.live() : null
  const guesses = live?.history.room.guessesIn(live.show)
  const scores = live && guestScoresOf(live.show)
  const earned = scores && new Map(scores.map(({ guestId, points }) => [guestId, points]))
  const hasScorers = Boolean(roster.ranked[0]?.points)

  return (id) => {
    const listed = deps.list.all.get(id)
    if (!listed) return null
    const [ranked, guess] = [roster.byId.get(id), guesses?.get(id)]
    return {
      name: listed.name,
      seatId: roster.seatOf(listed),
      points: ranked?.points ?? 0,
      rank: ranked && hasScorers ? { place: ranked.rank, of: roster.ranked.length } : null,
      canChange: requests.canChange(id),
      buzzesInstead: requests.buzzesInstead(id),
      guess: guess ? { text: guess.text, worth: guess.worth, points: earned ? (earned.get(id) ?? 0) : null } : null,
      isDrawn: draw?.hasLanded === true && draw.winner.id === id,
    }
  }
}

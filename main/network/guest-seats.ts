import { isSameName } from '@shared/names'
import type { GuestId } from '@shared/room'
import { areOnStage } from '@shared/teams'
import type { SeatId } from '@shared/vocabulary'
import type { Seating } from '../room/roster'
import type { Phones } from './phones'

/** Those who hold a seat alone, or a place on the stage, buzz and do not guess. */
export function seatingOf({ holders }: Phones): Map<GuestId, Seating> {
  return new Map(
    holders.flatMap(({ deviceId, standing: { player } }) => {
      if (!player) return []
      const { podium, place } = player
      const buzzesInstead = !podium.inTeams || (areOnStage([podium]) && place !== null)
      return [[deviceId, { seatId: podium.id, buzzesInstead }] as const]
    }),
  )
}

/** As if the phone had asked and the host had agreed. `seatId` tells apart members of one name in different teams. */
export function seatGuest(phones: Phones, deviceId: GuestId, guest: { kind: string; name: string; seatId?: SeatId }) {
  const { kind, name, seatId } = guest
  phones.followShow()
  const playerId = phones.players.find((player) => isSameName(player.name, name) && player.podium.id === seatId)?.id
  phones.ask(deviceId, { kind, name, playerId })
  phones.accept(deviceId)
}

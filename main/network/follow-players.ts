import { nameKey } from '@shared/names'
import type { SeatedPhone } from './network-store'
import { isWholeTeam, type Player } from './players'

/** A name and a team identify one person. If two players match and the team is not known, neither is chosen. */
function samePerson({ side }: SeatedPhone, namesakes: Player[]): Player | undefined {
  if (side !== undefined) return namesakes.find(({ podium }) => podium.inTeams && podium.id === side)
  return namesakes.length === 1 ? namesakes[0] : undefined
}

/** Gives each phone its player in this show: by id if it has played here already, and otherwise by name. */
export function follow(phones: SeatedPhone[], showId: string, players: Player[]): SeatedPhone[] {
  if (phones.length === 0) return phones
  const keys = players.map(({ name }) => nameKey(name))
  function namesakesOf({ name }: { name: string }): Player[] {
    const key = nameKey(name)
    return players.filter((_, index) => keys[index] === key)
  }
  const known = ({ player }: SeatedPhone) => players.find(({ id }) => player?.showId === showId && player.id === id)
  const taken = new Set(phones.map(known))
  return phones.map((phone) => {
    const found = known(phone) ?? samePerson(phone, namesakesOf(phone))
    if (!found || (taken.has(found) && found !== known(phone) && !isWholeTeam(found))) return { ...phone, player: null }
    taken.add(found)
    const side = namesakesOf(found).length > 1 ? found.podium.id : undefined
    return { ...phone, name: found.name, player: { showId, id: found.id }, side }
  })
}

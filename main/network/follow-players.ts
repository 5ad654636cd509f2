import { isSameName } from '@shared/names'
import type { SeatedPhone } from './network-store'
import type { Player } from './players'

const namesakesOf = (name: string, players: Player[]): Player[] => players.filter((each) => isSameName(each.name, name))

/** A name and a team identify one person. If two players match and the team is not known, neither is chosen. */
function samePerson({ name, side }: SeatedPhone, players: Player[]): Player | undefined {
  const namesakes = namesakesOf(name, players)
  if (side !== undefined) return namesakes.find(({ member, podium }) => member && podium.id === side)
  return namesakes.length === 1 ? namesakes[0] : undefined
}

/** Gives each phone its player in this show: by id if it has played here already, and otherwise by name. */
export function follow(phones: SeatedPhone[], showId: string, players: Player[]): SeatedPhone[] {
  const known = ({ player }: SeatedPhone) => players.find(({ id }) => player?.showId === showId && player.id === id)
  const taken = new Set(phones.map(known))
  return phones.map((phone) => {
    const found = known(phone) ?? samePerson(phone, players)
    if (!found || (taken.has(found) && found !== known(phone))) return { ...phone, player: null }
    taken.add(found)
    const side = namesakesOf(found.name, players).length > 1 ? found.podium.id : undefined
    return { ...phone, name: found.name, player: { showId, id: found.id }, side }
  })
}

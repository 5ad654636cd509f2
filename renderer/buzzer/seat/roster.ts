import type { PhoneView } from '@shared/network'

type Players = PhoneView['players']

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim()

/** The players whose names contain `typed`, ignoring case and accents, by team and then alphabetically. */
export function roster(players: Players, typed: string): { team: string | null; members: Players }[] {
  const matches = players.filter(({ name }) => plain(name).includes(plain(typed)))
  return [...new Set(matches.map(({ team }) => team))].map((team) => ({
    team,
    members: matches
      .filter((player) => player.team === team)
      .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
  }))
}

import type { ConsoleCommand } from '@shared/console-commands'
import type { HomeView, SavedShow } from '@shared/console-view'
import type { Launch } from '../cli/preflight'
import { DEFAULT_PRESET, findPreset } from '../library/library'
import type { Settings } from '../storage/settings'
import { FLAG_PACK } from '../workshop/stockroom'

/** Set-up starts from the flags, or else from the last show. */
export function homeViewOf({ library, pack, preset }: Launch, settings: Settings, shows: SavedShow[]): HomeView {
  return {
    presets: library.presets.map(({ id, name, description }) => ({ id, name, description })),
    preset: findPreset(library, preset ?? settings.preset ?? '')?.id ?? DEFAULT_PRESET,
    names: settings.names,
    teams: settings.teams,
    inTeams: settings.inTeams,
    length: settings.length,
    packs: pack ? [FLAG_PACK] : settings.packs,
    shows,
  }
}

export function setupToRemember(command: ConsoleCommand & { type: 'new-show' }): Partial<Settings> {
  const { names, members, plan, preset, length = 'full', packs = [] } = command
  const players = members ? { teams: { names, members }, inTeams: true } : { names, inTeams: false }
  return plan === undefined ? { ...players, preset, length, packs } : players
}

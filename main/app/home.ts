import type { ConsoleCommand } from '@shared/console-commands'
import type { HomeView, SavedShow } from '@shared/console-view'
import { LESSON } from '@shared/plan'
import { FLAG_PACK } from '../content/catalog/catalog'
import { DEFAULT_PRESET, findPreset } from '../content/catalog/library'
import type { Settings } from '../settings/settings'
import type { Launch } from './launch'

/** Set-up starts from the flags, or else from the last show. */
export function homeViewOf({ library, pack, preset }: Launch, settings: Settings, shows: SavedShow[]): HomeView {
  return {
    presets: library.presets.map(({ id, name, description }) => ({ id, name, description })),
    languages: library.languages.codes,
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
  const players = members
    ? { teams: { names, members }, inTeams: true }
    : { names: names.filter((_, seat) => !command.computers?.[seat]), inTeams: false }
  // A lesson has its own screen, and leaves the next show's set-up as it was.
  if (length === LESSON) return {}
  return plan === undefined ? { ...players, preset, length, packs } : players
}

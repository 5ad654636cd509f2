import type { ShowLook } from '@shared/branding'
import type { Look } from '@shared/look'
import { SOUNDS, type SoundView } from '@shared/sound'
import type { Settings } from './settings'

const urlOf = (file: string): string => `/media/${file}`

export function lookOf({ branding, media }: Settings): Look {
  const { title, currency, theme } = branding
  return { title, currency, theme, logo: media.logo ? urlOf(media.logo.file) : null }
}

export function showLookOf({ branding: { title, currency } }: Settings): Required<ShowLook> {
  return { title, currency }
}

/** For an older show, whose journal lacks `settingsLook`. */
export const lookOfOlderShows = (settings: Settings): Required<ShowLook> =>
  settings.lookOfOlderShows ?? showLookOf(settings)

export function soundOf({ mixer, media }: Settings): SoundView {
  const files: SoundView['files'] = {}
  for (const sound of SOUNDS) {
    const own = media[sound]
    if (own) files[sound] = { name: own.name, url: urlOf(own.file) }
  }
  return { ...mixer, files }
}

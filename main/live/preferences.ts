import type { Look } from '@shared/look'
import { SOUNDS, type SoundView } from '@shared/sound'
import type { Settings } from '../storage/settings'

const urlOf = (file: string): string => `/media/${file}`

export function lookOf({ branding, media }: Settings): Look {
  const { title, currency, theme } = branding
  return { title, currency, theme, logo: media.logo ? urlOf(media.logo.file) : null }
}

export function soundOf({ mixer, media }: Settings): SoundView {
  const files: SoundView['files'] = {}
  for (const sound of SOUNDS) {
    const own = media[sound]
    if (own) files[sound] = { name: own.name, url: urlOf(own.file) }
  }
  return { ...mixer, files }
}

import type { MediaSlot } from '@shared/console-commands'
import type { Look } from '@shared/look'
import { SOUNDS, type SoundView } from '@shared/sound'
import type { MediaSource, MediaStore } from '../storage/media'
import type { Settings, SettingsStore } from '../storage/settings'
import type { LiveShow } from './live-show'

const urlOf = (file: string): string => `/media/${file}`

export function lookOf({ branding, media }: Settings): Look {
  const { title, currency, theme } = branding
  return { title, currency, theme, logo: media.logo ? urlOf(media.logo.file) : null }
}

/** What a live show brought with it is changed in that show alone. */
export function setBranding(
  settings: SettingsStore,
  live: LiveShow | null,
  changes: Partial<Settings['branding']>,
): void {
  const entries = Object.entries(changes)
  const [showsOwn, usual] = [true, false].map((isOwn) => entries.filter(([key]) => key in (live?.look ?? {}) === isOwn))
  if (showsOwn?.length) live?.restyle(Object.fromEntries(showsOwn))
  if (usual?.length) settings.change({ branding: { ...settings.current.branding, ...Object.fromEntries(usual) } })
}

export function soundOf({ mixer, media }: Settings): SoundView {
  const files: SoundView['files'] = {}
  for (const sound of SOUNDS) {
    const own = media[sound]
    if (own) files[sound] = { name: own.name, url: urlOf(own.file) }
  }
  return { ...mixer, files }
}

/** Puts a copy of a file in a slot, or empties the slot. */
export function setMedia(
  settings: SettingsStore,
  store: MediaStore,
  slot: MediaSlot,
  source: MediaSource | null,
): void {
  const { [slot]: old, ...others } = settings.current.media
  settings.change({ media: source ? { ...others, [slot]: store.add(source) } : others })
  if (old) store.remove(old.file)
}

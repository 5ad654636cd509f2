import type { ShowLook } from '@shared/branding'
import type { ConsoleCommand, MediaSlot } from '@shared/console-commands'
import { causeOf } from '../common/problem'
import { lookOfOlderShows } from './look'
import type { MediaSource, MediaStore } from './media'
import type { Settings, SettingsStore } from './settings'

const TYPES = ['set-branding', 'set-mixer', 'set-options', 'choose-media', 'put-media', 'clear-media'] as const

type PreferenceCommand = ConsoleCommand & { type: (typeof TYPES)[number] }

export const isPreferenceCommand = (command: ConsoleCommand): command is PreferenceCommand =>
  TYPES.some((type) => type === command.type)

/** What a change of title or currency needs of the live show. */
interface BrandedShow {
  look: ShowLook
  restyle(look: ShowLook): void
  followSettings(look: ShowLook): void
}

interface PreferencesDeps {
  settings: SettingsStore
  media: MediaStore
  pickFile(kind: 'picture' | 'sound'): Promise<string | null>
  live(): BrandedShow | null
  changed(): void
  notify(text: string): void
}

/** Changes the host's title, logo, sounds and options. */
export class Preferences {
  constructor(private readonly deps: PreferencesDeps) {}

  // prettier-ignore
  carryOut(command: PreferenceCommand): void {
    const { settings } = this.deps
    const { mixer, options } = settings.current
    switch (command.type) {
      case 'set-branding': return this.setBranding(command.branding)
      case 'set-mixer': return settings.change({ mixer: { ...mixer, ...command.mixer } })
      case 'set-options': return settings.change({ options: { ...options, ...command.options } })
      case 'choose-media': return void this.chooseMedia(command.slot)
      case 'put-media': return this.setMedia(command.slot, command)
      case 'clear-media': return this.setMedia(command.slot, null)
    }
  }

  /** A title or currency that the live show's plan set is changed in that show, not in Settings. */
  private setBranding(changes: Partial<Settings['branding']>): void {
    const { settings } = this.deps
    const live = this.deps.live()
    const isShowsOwn = (key: string): boolean => key in (live?.look ?? {})
    const showsOwn = Object.entries(changes).filter(([key]) => isShowsOwn(key))
    const usual = Object.entries(changes).filter(([key]) => !isShowsOwn(key))
    if (showsOwn.length) live?.restyle(Object.fromEntries(showsOwn))
    if (usual.length === 0) return
    const branding = { ...settings.current.branding, ...Object.fromEntries(usual) }
    settings.change({ branding, lookOfOlderShows: lookOfOlderShows(settings.current) })
    live?.followSettings(Object.fromEntries(usual))
  }

  /** Puts a copy of a file in a slot, or empties the slot. */
  private setMedia(slot: MediaSlot, source: MediaSource | null): void {
    const { settings, media } = this.deps
    const { [slot]: old, ...others } = settings.current.media
    settings.change({ media: source ? { ...others, [slot]: media.add(slot, source, old !== undefined) } : others })
    if (old) media.remove(old.file)
  }

  private async chooseMedia(slot: MediaSlot): Promise<void> {
    try {
      const path = await this.deps.pickFile(slot === 'logo' ? 'picture' : 'sound')
      if (path !== null) this.setMedia(slot, { path })
    } catch (error) {
      this.deps.notify(causeOf(error))
    }
    this.deps.changed()
  }
}

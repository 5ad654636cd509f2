import type { SettingsLook, ShowLook } from '@shared/branding'
import type { ConsoleCommand, MediaSlot } from '@shared/console-commands'
import { ENGLISH } from '@shared/messages'
import { currencyIn } from '@shared/money'
import { causeOf } from '../common/problem'
import type { AssetSource } from '../content/assets/asset-store'
import { lookOfOlderShows, type UsualLook } from './look'
import type { MediaStore } from './media'
import type { Settings, SettingsStore } from './settings'

const TYPES = [
  'set-branding',
  'set-mixer',
  'set-options',
  'set-crew',
  'choose-media',
  'put-media',
  'clear-media',
] as const

type PreferenceCommand = ConsoleCommand & { type: (typeof TYPES)[number] }

export const isPreferenceCommand = (command: ConsoleCommand): command is PreferenceCommand =>
  TYPES.some((type) => type === command.type)

/** What a change of title, currency or language needs of the live show. */
interface BrandedShow {
  look: ShowLook
  settingsLook: SettingsLook
  restyle(look: ShowLook): void
  followSettings(look: ShowLook): void
}

interface PreferencesDeps {
  settings: SettingsStore
  usualLook: UsualLook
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
    const { mixer, options, crew } = settings.current
    switch (command.type) {
      case 'set-branding': return this.setBranding(command.branding)
      case 'set-mixer': return settings.change({ mixer: { ...mixer, ...command.mixer } })
      case 'set-options': return settings.change({ options: { ...options, ...command.options } })
      case 'set-crew': return settings.change({ crew: { ...crew, ...command.crew, messages: { ...crew.messages, ...command.crew.messages } } })
      case 'choose-media': return void this.chooseMedia(command.slot)
      case 'put-media': return this.setMedia(command.slot, command)
      case 'clear-media': return this.setMedia(command.slot, null)
    }
  }

  /** For the live show, and for the shows to come. A currency that the host has not chosen follows it. */
  private setLanguage(language: string): void {
    const { usualLook } = this.deps
    const { languages } = usualLook
    languages.read(language)
    this.saveBranding({ language, currency: usualLook.in(language).currency })
    const live = this.deps.live()
    if (!live) return
    const before = { language: live.look.language ?? ENGLISH, currency: live.settingsLook.currency }
    live.restyle({ language })
    live.followSettings({ currency: currencyIn(language, before, (code) => languages.get(code).currency) })
  }

  /** A title or currency that is the live show's own is changed in that show, not in Settings. */
  private setBranding({ language, ...changes }: Partial<Settings['branding']>): void {
    if (language !== undefined) this.setLanguage(language)
    const live = this.deps.live()
    const isInOtherLanguage = live !== null && (live.look.language ?? ENGLISH) !== this.deps.usualLook.language
    const isShowsOwn = (key: string): boolean => key in (live?.look ?? {}) || (key === 'currency' && isInOtherLanguage)
    const showsOwn = Object.entries(changes).filter(([key]) => isShowsOwn(key))
    const usual = Object.entries(changes).filter(([key]) => !isShowsOwn(key))
    if (showsOwn.length) live?.restyle(Object.fromEntries(showsOwn))
    if (usual.length === 0) return
    this.saveBranding(Object.fromEntries(usual))
    live?.followSettings(Object.fromEntries(usual))
  }

  private saveBranding(changes: Partial<Settings['branding']>): void {
    const { settings, usualLook } = this.deps
    const { title, currency, theme, language } = usualLook.in()
    const branding = { title, currency, theme, language, ...changes }
    settings.change({ branding, lookOfOlderShows: lookOfOlderShows(settings.current) })
  }

  /** Puts a copy of a file in a slot, or empties the slot. */
  private setMedia(slot: MediaSlot, source: AssetSource | null): void {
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

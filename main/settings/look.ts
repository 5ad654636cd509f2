import type { SettingsLook, ShowLook } from '@shared/branding'
import type { Look } from '@shared/look'
import { urlOf } from '@shared/media-url'
import { ENGLISH, nearestLanguage } from '@shared/messages'
import { currencyIn } from '@shared/money'
import { SOUNDS, type SoundView } from '@shared/sound'
import type { Languages } from '../content/catalog/languages'
import type { Settings, SettingsStore } from './settings'

/** How the board looks where no show says otherwise. */
export class UsualLook {
  private readonly systemLanguage: string

  /** `locales` are the system's, best first. */
  constructor(
    private readonly settings: Pick<SettingsStore, 'current'>,
    readonly languages: Languages,
    locales: readonly string[] = [],
  ) {
    this.systemLanguage = nearestLanguage(locales, languages.codes)
  }

  /** The one that the host last chose, or else the system's. */
  get language(): string {
    return this.languages.usable(this.settings.current.branding.language ?? this.systemLanguage)
  }

  in(language = this.language): Look {
    const { branding, media, options } = this.settings.current
    const { title, theme, language: chosen = ENGLISH } = branding
    const currency = currencyIn(
      language,
      { ...branding, language: chosen },
      (code) => this.languages.get(code).currency,
    )
    const logo = media.logo ? urlOf(media.logo) : null
    return { title, currency, theme, language, logo, ...(options.largePrint && { largePrint: true }) }
  }

  forShowIn(language = ENGLISH): SettingsLook {
    const { title, currency } = this.in(language)
    return { title, currency }
  }
}

/** For an older show, whose journal lacks `settingsLook`. */
export const lookOfOlderShows = ({ lookOfOlderShows, branding: { title, currency } }: Settings): SettingsLook =>
  lookOfOlderShows ?? { title, currency }

/** A show's own sounds come before the host's usual ones. */
export function soundOf({ mixer, media }: Settings, { sounds }: ShowLook = {}): SoundView {
  const files: SoundView['files'] = {}
  for (const sound of SOUNDS) {
    const own = sounds?.[sound] ?? media[sound]
    if (own) files[sound] = { name: own.name, url: urlOf(own) }
  }
  return { ...mixer, files }
}

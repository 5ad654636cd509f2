import { DOLLARS, type Currency } from './money'

export const THEMES = ['studio', 'contrast', 'festive'] as const
export type Theme = (typeof THEMES)[number]

export const MAX_TITLE_LENGTH = 40

/** The host's own branding of the board. */
export interface Look {
  title: string
  /** The address of the host's picture. */
  logo: string | null
  currency: Currency
  theme: Theme
}

export const DEFAULT_LOOK: Look = { title: 'Wheelhouse', logo: null, currency: DOLLARS, theme: 'studio' }

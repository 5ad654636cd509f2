import { ENGLISH, type Messages } from './messages'
import { DOLLARS, type Currency } from './money'
import type { Colours } from './palette'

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
  /** The code of the language that the room is spoken to in, such as `de`. */
  language: string
  /** The host's own names for wedges, tokens and segments. */
  names?: Messages
  /** Larger words, and less else. */
  largePrint?: true
  /** The show's own, made fit for the stage. They take the place of the theme's. */
  colours?: Colours
  /** The address of a picture behind the set. */
  backdrop?: string
}

export const DEFAULT_LOOK: Look = {
  title: 'Wheelhouse',
  logo: null,
  currency: DOLLARS,
  theme: 'studio',
  language: ENGLISH,
}

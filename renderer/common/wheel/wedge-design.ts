import { Ban, MessageSquareText, SkipForward } from '@lucide/vue'
import type { Translator } from '@shared/messages'
import { type Currency } from '@shared/money'
import { charactersOf } from '@shared/names'
import type { Face, Special, TokenKind } from '@shared/vocabulary'
import { h, type Component } from 'vue'
import TokenIcon from '../TokenIcon.vue'
import EnvelopePicture from './pictures/EnvelopePicture.vue'
import ExpressPicture from './pictures/ExpressPicture.vue'
import FreePlayPicture from './pictures/FreePlayPicture.vue'
import MysteryPicture from './pictures/MysteryPicture.vue'
import StealPicture from './pictures/StealPicture.vue'

export type GameWedge = Face | { kind: 'envelope' }
export type Wedge = GameWedge | { kind: 'guest'; name: string }

interface Lettering {
  /** From the rim inwards. */
  rows: string[]
  /** Words that run along the wedge, in place of rows. */
  words?: string
}

interface Design {
  fill: string
  ink: string
  /** Drawn at the wedge's wide end. It fills a square of 100 units around the origin. */
  picture?: Component
}

/** The builder shows a special wedge by its picture, so one without a picture needs an icon. */
type SpecialDesign = Design & ({ picture: Component; icon?: never } | { icon: Component })

const BLACK = '#0b0b12'
const WHITE = '#ffffff'

const CASH_FILLS = ['#ff4d4d', '#ffd91f', '#2fb5ff', '#ff8f1f', '#c77dff', '#35dd77', '#ff7ac2'] as const
const ENVELOPE_FILLS = ['#d81b3c', '#f5a800', '#1465e8', '#0aa35a', '#8a2be2', '#f2610c'] as const
/** The least value that earns a gold wedge. */
const TOP_VALUE = 2000
const LONGEST_SIGN = 3
/** Beyond these, stacked lettering is too small to read. */
const MOST_ROWS = { alone: 9, underPicture: 7 }
const LONGEST_ROW = 5

const token = (kind: TokenKind) => () => h(TokenIcon, { kind, x: -52, y: -52, width: 104, height: 104 })

export const SPECIAL_DESIGNS: Record<Special, SpecialDesign> = {
  bankrupt: { fill: BLACK, ink: WHITE, icon: Ban },
  'lose-turn': { fill: WHITE, ink: BLACK, icon: SkipForward },
  'free-play': { fill: '#b6f324', ink: '#08330f', picture: FreePlayPicture },
  mystery: { fill: '#3d14a8', ink: WHITE, picture: MysteryPicture },
  express: { fill: '#b80f28', ink: WHITE, picture: ExpressPicture },
  wild: { fill: '#a80d7c', ink: WHITE, picture: token('wild') },
  gift: { fill: '#00787f', ink: WHITE, picture: token('gift') },
  prize: { fill: '#1238c4', ink: '#ffe680', picture: token('prize') },
  'half-car': { fill: '#0d2a66', ink: WHITE, picture: token('half-car') },
  million: { fill: '#067a3c', ink: '#ffec8f', picture: token('million') },
  steal: { fill: '#b83c00', ink: WHITE, picture: StealPicture },
  custom: { fill: '#4ff0e0', ink: BLACK, icon: MessageSquareText },
}

/** A row for each digit, and one for the currency, unless that is a word too long to read there. */
function moneyRows(value: number, currency: Currency): string[] {
  const pieces = [currency.before.trim(), ...String(value), currency.after.trim()]
  return pieces.filter((piece) => piece !== '' && [...piece].length <= LONGEST_SIGN)
}

/** The last word has a row for each letter, under a row for each word before it. */
function letteringOf(name: string, { picture }: Design): Lettering {
  const words = name.toUpperCase().split(/\s+/)
  const letters = charactersOf(words.pop() ?? '')
  const rows = [...words.map((word) => word.replace(/^\p{L}$/u, '· $& ·')), ...letters]
  return rows.length > MOST_ROWS[picture ? 'underPicture' : 'alone'] || words.some(({ length }) => length > LONGEST_ROW)
    ? { rows: [], words: name }
    : { rows }
}

export function designWedge(wedge: Wedge, position: number, currency: Currency, t: Translator): Design & Lettering {
  if (wedge.kind === 'envelope') {
    const fill = ENVELOPE_FILLS[position % ENVELOPE_FILLS.length] ?? ENVELOPE_FILLS[0]
    return { fill, ink: WHITE, rows: [], picture: EnvelopePicture }
  }
  const fill = CASH_FILLS[position % CASH_FILLS.length] ?? CASH_FILLS[0]
  if (wedge.kind === 'guest') return { fill, ink: BLACK, rows: [], words: wedge.name }
  if (wedge.kind === 'custom') return { ...SPECIAL_DESIGNS.custom, rows: [], words: wedge.text }
  if (wedge.kind !== 'cash')
    return { ...SPECIAL_DESIGNS[wedge.kind], ...letteringOf(t(`name.${wedge.kind}`), SPECIAL_DESIGNS[wedge.kind]) }

  const rows = moneyRows(wedge.value, currency)
  if (wedge.value >= TOP_VALUE) return { fill: '#ffe9a3', ink: '#9c0a1e', rows }
  return { fill, ink: BLACK, rows }
}

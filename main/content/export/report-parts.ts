import type { ShowLook } from '@shared/branding'
import type { Translator } from '@shared/messages'
import { stageColours, USUAL_COLOURS } from '@shared/palette'
import type { Results } from '@shared/workshop-view'
import { html, type Markup } from './html'

/** All that there is to tell of a past show. */
export interface Report extends Results {
  look: ShowLook
  /** Each contestant's total after each of `puzzles`, or null while they had no seat. */
  race: { name: string; totals: (number | null)[] }[]
  /** Those whose answer the room was given, in order. */
  puzzles: { segment: string; category: string; answer: string; solver: string | null }[]
}

/** `logo` is the picture itself, as a data address, since the page has to stand alone. */
export interface Dress {
  t: Translator
  logo: string | null
}

export const dateOf = ({ startedAt }: Report, { language }: Translator): string =>
  new Date(startedAt).toLocaleDateString(language, { dateStyle: 'long' })

export const logoOf = ({ logo }: Dress): Markup | false =>
  logo !== null && html`<img class="logo" src="${logo}" alt="" />`

/** What a report and a certificate share. The logo's shadow lets a white one show on paper. */
export function baseStyle({ look }: Report): string {
  const { key, accent } = stageColours(look.colours ?? USUAL_COLOURS)
  return `
:root { --key: ${key}; --accent: ${accent}; print-color-adjust: exact; }
body { font: 10.5pt/1.35 Arial, 'Liberation Sans', sans-serif; color: #14161f; overflow-wrap: anywhere; }
h1, h2, p { margin: 0; }
.logo { object-fit: contain; filter: drop-shadow(0 0 .2mm #0007); }
.whole { white-space: nowrap; }
.aside { color: #555b6b; }`
}

/** A word with a hyphen stays on one line. */
export const titleOf = ({ title }: Report): Markup[] =>
  title.split(/(\S+-\S+)/).map((part, index) => (index % 2 ? html`<span class="whole">${part}</span>` : html`${part}`))

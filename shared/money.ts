/** How money is written: `{ before: '$', after: '' }` or `{ before: '', after: ' zł' }`. */
export interface Currency {
  before: string
  after: string
}

export const DOLLARS: Currency = { before: '$', after: '' }

/** Room for a word, such as "gold stickers". */
export const MAX_CURRENCY_LENGTH = { before: 8, after: 16 }

const formats = new Map<string, Intl.NumberFormat>()

/** A host who has kept their language's usual currency gets each show's own. Any other is theirs in every language. */
export function currencyIn(
  language: string,
  hosts: { language: string; currency: Currency },
  usualIn: (language: string) => Currency,
): Currency {
  const usual = usualIn(hosts.language)
  const isUsual = hosts.currency.before === usual.before && hosts.currency.after === usual.after
  return isUsual ? usualIn(language) : hosts.currency
}

/** A word gets a space between it and the amount, as in "1,000 points". */
export function formatMoney(amount: number, { before, after }: Currency, language = 'en'): string {
  const format = formats.get(language) ?? new Intl.NumberFormat(language)
  formats.set(language, format)
  const digits = format.format(Math.round(amount) || 0)
  return before.replace(/\p{L}{2}$/u, '$& ') + digits + after.replace(/^\p{L}{2}/u, ' $&')
}

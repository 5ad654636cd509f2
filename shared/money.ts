import { NAMES, type Face } from './vocabulary'

/** How money is written: `{ before: '$', after: '' }` or `{ before: '', after: ' zł' }`. */
export interface Currency {
  before: string
  after: string
}

export const DOLLARS: Currency = { before: '$', after: '' }

/** A word gets a space between it and the amount, as in "1,000 points". */
export function formatMoney(amount: number, { before, after }: Currency): string {
  const digits = String(Math.round(amount)).replace(/\B(?=(\d{3})+$)/g, ',')
  return before.replace(/\p{L}{2}$/u, '$& ') + digits + after.replace(/^\p{L}{2}/u, ' $&')
}

export function faceName(face: Face, currency: Currency): string {
  return face.kind === 'cash' ? formatMoney(face.value, currency) : (face.text ?? NAMES[face.kind])
}

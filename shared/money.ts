import { NAMES, type Face } from './vocabulary'

/** How money is written: `{ before: '$', after: '' }` or `{ before: '', after: ' zł' }`. */
export interface Currency {
  before: string
  after: string
}

export const DOLLARS: Currency = { before: '$', after: '' }

export function formatMoney(amount: number, currency: Currency): string {
  return currency.before + String(Math.round(amount)).replace(/\B(?=(\d{3})+$)/g, ',') + currency.after
}

export function faceName(face: Face, currency: Currency): string {
  return face.kind === 'cash' ? formatMoney(face.value, currency) : NAMES[face.kind]
}

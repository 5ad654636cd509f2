import type { PrizeView } from '@shared/board-view'
import { urlOf } from '@shared/media-url'
import type { Envelope } from './setup'
import type { Show, Token } from './state'

export const isPrize = ({ kind }: Pick<Token, 'kind'>): boolean => kind === 'prize' || kind === 'car'

/** What it adds to a total. Cash always counts. */
export const scoreOf = ({ setup }: Show, { name, value }: Envelope): number =>
  name === null || setup.rules.prizesCount ? value : 0

export function prizeViewOf({ name, value, picture, description }: Envelope): PrizeView {
  return { name, value, ...(picture && { picture: urlOf(picture) }), ...(description && { description }) }
}

/** A token has only its prize's name and score, so the rest is looked up. */
export function prizeBehind({ setup }: Show, token: Token): PrizeView | undefined {
  const list = token.kind === 'car' ? setup.cars : setup.prizes
  const prize = isPrize(token) ? list.find(({ name }) => name === token.name) : undefined
  return prize && prizeViewOf({ ...prize, value: token.value })
}

export function pictureOf(show: Show, token: Token): { picture?: string } {
  const { picture } = prizeBehind(show, token) ?? {}
  return picture ? { picture } : {}
}

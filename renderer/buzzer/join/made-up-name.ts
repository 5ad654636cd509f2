import type { Translator } from '@shared/messages'

/** Numbers that a room would snigger at, or worse, and those that spell a rude word. */
const AWKWARD = /69|88|14|18|420|666|911|455|717/

const below = (count: number): number => Math.floor(Math.random() * count)

/** A noun and a number, which need no agreement in any language. */
export function madeUpName(t: Translator): string {
  const nouns = t('guest.nouns').split(',')
  const number = String(100 + below(900))
  return AWKWARD.test(number) ? madeUpName(t) : `${nouns[below(nouns.length)]?.trim()} ${number}`
}

import { parse, TYPE } from '@formatjs/icu-messageformat-parser'
import { readFileSync } from 'node:fs'

export const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? []

const literalsIn = (elements) =>
  elements.flatMap((each) =>
    each.type === TYPE.literal
      ? each.value
      : Object.values(each.options ?? {}).flatMap(({ value }) => literalsIn(value)),
  )

/** Every word that a language can put before the room. Any other is the show's own, or has not been translated. */
export function vocabularyOf(language) {
  const { messages, currency } = JSON.parse(readFileSync(`data/languages/${language}.json`, 'utf8'))
  const printed = Object.values(messages).flatMap((text) => literalsIn(parse(text)))
  const lists = ['conjunction', 'disjunction'].map((type) => new Intl.ListFormat(language, { type }).format(['A', 'B']))
  return new Set(wordsIn([printed, lists, currency.after].join()))
}

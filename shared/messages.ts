import { IntlMessageFormat } from 'intl-messageformat'
import englishFile from '../data/languages/en.json' with { type: 'json' }
import { DOLLARS, formatMoney, type Currency } from './money'
import type { Face, TokenKind } from './vocabulary'

export const ENGLISH = 'en'
export const ENGLISH_MESSAGES = englishFile.messages

export type MessageKey = keyof typeof ENGLISH_MESSAGES
export type Messages = Partial<Record<MessageKey, string>>

/** With a `team`, a message gives way to its `.team` twin if it has one. */
export type Values = Record<string, string | number>
export type Message = [key: MessageKey, values?: Values]

/** The names that every message can use, by their placeholders. */
export const COMMON_NAMES = {
  bankrupt: 'name.bankrupt',
  freePlay: 'name.free-play',
  mystery: 'name.mystery',
  express: 'name.express',
  wild: 'name.wild',
  finalSpin: 'segment.final-spin',
} satisfies Record<string, MessageKey>

/** Turns a key and its values into finished text, in one show's language and currency. */
export interface Translator {
  (...message: Message): string
  language: string
  money(amount: number): string
  number(value: number): string
  list(items: string[], type?: 'conjunction' | 'disjunction'): string
  /** Whether the host has put their own words in its place. */
  isReworded(key: MessageKey): boolean
}

export interface TranslatorOptions {
  language: string
  currency: Currency
  /** The language's catalog. What it lacks comes from the English one. */
  messages?: Messages
  /** The host's own words, which come before both. */
  wording?: Messages
}

export const isMessageKey = (key: string): key is MessageKey => Object.hasOwn(ENGLISH_MESSAGES, key)

/** A host who types an apostrophe means one, though in ICU it would quote a brace. */
export const fromHostText = (text: string): string => text.replaceAll("'", "''")

export const compile = (source: string, language: string): IntlMessageFormat =>
  new IntlMessageFormat(source, language, undefined, { ignoreTag: true })

export function createTranslator({ language, currency, messages = {}, wording = {} }: TranslatorOptions): Translator {
  const compiled = new Map<string, IntlMessageFormat>()

  function format(source: string, locale: string, values: Values): string {
    // Most of a first screen is plain words, and the first message to be compiled loads the list of all locales.
    if (!/[{}']/.test(source)) return source
    const message = compiled.get(source) ?? compile(source, locale)
    compiled.set(source, message)
    return String(message.format(values))
  }

  function translate(plainKey: MessageKey, values: Values): string {
    const twin = values.team ? (`${plainKey}.team` as MessageKey) : plainKey
    const key = isMessageKey(twin) ? twin : plainKey
    // A language may have a twin that English has no need of.
    for (const source of [fromHostText(wording[key] || wording[plainKey] || ''), messages[twin] ?? messages[key]]) {
      try {
        if (source) return format(source, language, values)
      } catch {
        // A slip in a catalog must not stop a show, so the next source is tried.
      }
    }
    return format(ENGLISH_MESSAGES[key], ENGLISH, values)
  }

  const names = Object.fromEntries(Object.entries(COMMON_NAMES).map(([name, key]) => [name, translate(key, {})]))
  // Plain English would put a comma before the last item.
  const listLocale = language === ENGLISH ? 'en-GB' : language
  const lists: Partial<Record<string, Intl.ListFormat>> = {}

  return Object.assign((...[key, values]: Message) => translate(key, { ...names, ...values }), {
    language,
    money: (amount) => formatMoney(amount, currency, language),
    number: (value) => formatMoney(value, { before: '', after: '' }, language),
    list: (items, type = 'conjunction') => (lists[type] ??= new Intl.ListFormat(listLocale, { type })).format(items),
    isReworded: (key) => Boolean(wording[key]),
  } satisfies Pick<Translator, keyof Translator>)
}

export const inEnglish = createTranslator({ language: ENGLISH, currency: DOLLARS })

/** A cash wedge is known by its amount, and a Custom one by its words. */
export function faceName({ kind, value, text = '' }: Face, t: Translator): string {
  return kind === 'cash' ? t.money(value) : kind === 'custom' ? text : t(`name.${kind}`)
}

/** A prize and a car have names of their own. */
export function tokenTitle({ kind, name }: { kind: TokenKind; name: string }, t: Translator): string {
  return kind === 'prize' || kind === 'car' ? name : t(`name.${kind}`)
}

/** The first of someone's preferred locales, such as `es-MX`, whose language is among `languages`. */
export function nearestLanguage(locales: readonly string[], languages: readonly string[]): string {
  const wanted = locales.flatMap((locale) => [locale, locale.split('-')[0]])
  return wanted.find((each): each is string => languages.includes(each ?? '')) ?? ENGLISH
}

import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser'
import { COMMON_NAMES, ENGLISH_MESSAGES, fromHostText, isMessageKey, type MessageKey, type Messages } from './messages'
import { fitsIn } from './names'

const MAX_NAME_LENGTH = 24
const MAX_LINE_LENGTH = 300

/** The wedges, tokens and segments. */
export const isNameKey = (key: string): boolean => /^(name|segment)\./.test(key)

/** What a host can put in their own words. Plans store these keys, so none can be renamed without an upgrade. */
export const REWORDABLE = Object.keys(ENGLISH_MESSAGES)
  .filter(isMessageKey)
  .filter((key) => isNameKey(key) || key.startsWith('say.'))

/** The part of a plan's wording that is used. */
export const usedWording = (wording: Messages = {}): Messages =>
  Object.fromEntries(REWORDABLE.flatMap((key) => (wording[key] ? [[key, wording[key]]] : [])))

/** Of the host's wording, the room's screens get only the names. */
export const namesIn = (wording: Messages = {}): Messages =>
  Object.fromEntries(Object.entries(usedWording(wording)).filter(([key]) => isNameKey(key)))

type Placeholder = Exclude<MessageFormatElement, { type: TYPE.literal | TYPE.pound | TYPE.tag }>

function placeholdersOf(elements: MessageFormatElement[]): Placeholder[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound || element.type === TYPE.tag) return []
    const branches = 'options' in element ? Object.values(element.options) : []
    return [element, ...branches.flatMap(({ value }) => placeholdersOf(value))]
  })
}

/** Throws if the message cannot be read. */
export const placeholdersIn = (source: string): Placeholder[] => placeholdersOf(parse(source, { ignoreTag: true }))

/** The values that a message is given, apart from the names that every message can use. */
export function valuesFor(key: MessageKey): string[] {
  const used = placeholdersIn(ENGLISH_MESSAGES[key]).map(({ value }) => value)
  return [...new Set(used)].filter((name) => !Object.hasOwn(COMMON_NAMES, name))
}

const inBraces = (names: string[]): string => names.map((name) => `{${name}}`).join(', ')

/** What is wrong with the host's words for a message, or null. */
export function wordingProblem(key: MessageKey, text: string): string | null {
  const longest = isNameKey(key) ? MAX_NAME_LENGTH : MAX_LINE_LENGTH
  if (!fitsIn(text, longest)) return `It is longer than ${longest} characters.`

  const own = valuesFor(key)
  const allowed = isNameKey(key) ? own : [...own, ...Object.keys(COMMON_NAMES)]
  const offer = own.length > 0 ? `It can use ${inBraces(own)}.` : 'Write it without braces.'
  let used: Placeholder[]
  try {
    used = placeholdersIn(fromHostText(text))
  } catch {
    return `A brace is out of place. ${offer}`
  }
  // ICU reads a closing brace with no opening one as plain text.
  if (text.split('{').length !== text.split('}').length) return `A brace is out of place. ${offer}`
  const unknown = used.find(({ value }) => !allowed.includes(value))
  if (unknown) return `There is no {${unknown.value}} here. ${offer}`
  const miscounted = used.find(({ type, value }) => type !== TYPE.argument && !['count', 'number'].includes(value))
  return miscounted ? `{${miscounted.value}} is text, so nothing else can stand in its braces.` : null
}

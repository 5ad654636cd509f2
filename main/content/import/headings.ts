import { PUZZLE_USES, type PuzzleUse } from '@shared/puzzles'
import type { Row } from './draft'

const LONGEST_HEADING = 60

const words = (text: string): string[] => text.trim().split(/\s+/)

/** Lower case, with no accents, punctuation or remark in brackets. */
function wordsOf(text: string): string[] {
  if (text.length > LONGEST_HEADING) return []
  const spaced = text.replace(/(?<=\S) *[([].*[)\]]/, '').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
  const plain = spaced.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ł', 'l')
  return plain.replace(/#\s*$/, ' no').match(/[\p{L}\p{N}]+/gu) ?? []
}

/** A heading or key, the same however it is spelled. */
export const keyOf = (text: string): string => wordsOf(text).join('')

// Each list starts with its likeliest words. A word in a LOOSE list could also be an ordinary cell.
const ANSWER = words(`answer answers solution solutions puzzle puzzles respuesta solucion reponse enigme antwort losung
  loesung ratsel risposta soluzione resposta solucao antwoord oplossing puzzel svar losning haslo odpowiedz
  rozwiazanie ответ загадка відповідь απαντηση λυση`)
const LOOSE_ANSWER = words(`phrase phrases frase frases frasi fras fraza фраза φραση text texte texto testo tekst
  sentence satz zin expression word words wort mot palabra parola slowo слово saying quote value content title name`)
const CATEGORY = words(`category categories categorie categoria categorias kategorie kategoria kategori категория
  категорія κατηγορια`)
const LOOSE_CATEGORY =
  words(`cat topic theme thema tema тема subject genre type kind group section clue hint pista indice
  hinweis indizio dica question definition meaning key`)
const ROUND = words('suits round rounds use uses usage roundtype segment ronda runde manche runda')
const OTHER = words(`id no nr num number index date notes note comment comments difficulty level author source episode
  length letters points alphabet`)
const FILLERS = new Set(words('the puzzle text name title full correct'))

const USUAL_CATEGORIES = new Set(
  words(`phrase thing person people place event title occupation character fictionalcharacter landmark animal food
  drink fooddrink fungame fungames beforeafter whatareyoudoing whatareyouwearing onthemap aroundthehouse inthekitchen
  showbiz livingthing rhymetime samename sameletter propername quotation quote saying idiom proverb slogan headline
  song songtitle songlyrics songartist movie movietitle moviequote film tv tvshow tvtitle book music sport holiday
  country countries city cities nature science history geography travel family expression lieu objet metier chanson
  frase lugar cosa persona comida ort sprichwort redewendung`),
)

export interface Role {
  role: 'answer' | 'category' | 'round' | 'other'
  isSure: boolean
  /** Lower is likelier. */
  rank: number
}

const ROLES = new Map<string, Role>()
for (const [role, isSure, list] of [
  ['answer', true, ANSWER],
  ['answer', false, LOOSE_ANSWER],
  ['category', true, CATEGORY],
  ['category', false, LOOSE_CATEGORY],
  ['round', true, ROUND],
  ['other', true, OTHER],
] as const) {
  for (const word of list) ROLES.set(word, { role, isSure, rank: ROLES.size })
}

/** What a column or key of this name holds. */
export function roleOf(heading: string): Role | undefined {
  const all = wordsOf(heading)
  const telling = all.filter((word) => !FILLERS.has(word))
  const key = telling.length > 0 ? telling.join('') : all.includes('puzzle') ? 'puzzle' : all.at(-1)
  return ROLES.get(all.join('')) ?? ROLES.get(key ?? '')
}

export function bestFor(role: Role['role'], roles: (Role | undefined)[]): (Role & { column: number }) | undefined {
  const found = roles.flatMap((each, column) => (each?.role === role ? { ...each, column } : []))
  return found.sort((a, b) => a.rank - b.rank)[0]
}

export function isUsualCategory(text: string): boolean {
  const key = wordsOf(text)
    .filter((word) => word !== 'and')
    .join('')
  return USUAL_CATEGORIES.has(key) || USUAL_CATEGORIES.has(key.replace(/s$/, ''))
}

export const isGrade = (text: string): boolean => /^\s*(easy|medium|hard)\s*$/i.test(text)

const USE_WORDS: Record<PuzzleUse, RegExp> = {
  'toss-up': /\b(tu? ?\d|tu|tb|toss[ _-]?ups?\d?|tie[ _-]?break(er)?)\b/i,
  round: /\b(r ?\d\d?|(?<!(bonus|up|final)[ _-]?)rounds?\d?|normal|regular|main|standard)\b/i,
  bonus: /\b(br?|bonus([ _-]?rounds?)?|final)\b/i,
}
const USE_FILLERS = /\b(\d+|rounds?|puzzles?|and|triple)\b|[^\p{L}]/giu

/** The rounds that a cell such as "T1", "R3*" or "toss-up, bonus" names. Undefined where it says anything else. */
export function usesIn(text: string): PuzzleUse[] | undefined {
  if (text.length > LONGEST_HEADING) return undefined
  if (/^\s*none\s*$/i.test(text)) return []
  const spaced = text.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ')
  const uses = PUZZLE_USES.filter((use) => USE_WORDS[use].test(spaced))
  const rest = uses.reduce((left, use) => left.replace(USE_WORDS[use], ' '), spaced).replace(USE_FILLERS, '')
  return uses.length > 0 && rest === '' ? uses : undefined
}

/** A line about the file itself, such as "Source: …" or "Total 40". */
export function isRemark(text: string): boolean {
  return /^\s*(#+\s|\/\/|©|\*+\s*note|https?:|(sources?|notes?|totals?|count|date|version|number of \w+)\s*(:|\d|$)|(exported|generated|created|updated|printed|downloaded|last updated)(:| (on|by|from|at|with|\d))|page \d|end of (file|list|report|data)|\(?\d+ (rows|records|puzzles)\b)/i.test(
    text.slice(0, 200),
  )
}

const TITLE_WORDS = /\b(puzzles|phrases|list|quiz|export|report|wheel of fortune)\b/gi

const titleWordsIn = (text: string): string[] => text.slice(0, 200).match(TITLE_WORDS) ?? []

export const hasTitleWord = (text: string): boolean => titleWordsIn(text).length > 0

/** "Pop quiz" could be a puzzle, so a title needs two title words, or one and a blank line after it. */
export function opensWithTitle([first, second, third]: Row[]): boolean {
  if (!first || !second) return false
  const words = titleWordsIn(first.cells.join(' '))
  if (words.length > 1) return true
  if (words.length === 0 || !third || second.line === first.line + 1) return false
  return third.line === second.line + 1 || !/^(list|quiz|export|report)$/i.test(words.join())
}

import { PUZZLE_USES, type PuzzleUse } from '@shared/puzzles'
import type { KeyKind } from '../readers/json-grids'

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

/** What a column or a key of each name holds. */
const HEADING_WORDS = {
  answer: `answer answers solution solutions response respuesta solucion reponse antwort losung loesung risposta
    soluzione resposta solucao antwoord oplossing svar losning odpowiedz rozwiazanie ответ відповідь απαντηση λυση`,
  puzzle: 'puzzle puzzles enigme ratsel puzzel haslo загадка',
  /** Probably the answer, but each of these could be an ordinary cell too. */
  phrase: `phrase phrases frase frases frasi fras fraza фраза φραση text texte texto testo tekst sentence satz zin
    expression word words wort mot palabra palavra parola slowo woord слово term terme termino begriff saying quote`,
  label: 'value content title name',
  row: 'line lines row rows part top middle bottom ligne linea fila zeile riga linha wiersz',
  category:
    'category categories categorie categoria categorias kategorie kategoria kategori категория категорія κατηγορια',
  topic: 'cat topic theme thema tema temat тема argomento onderwerp subject genre type kind group section deck key',
  clue: `clue question definition meaning description translation pregunta definicion significado traduccion frage
    bedeutung domanda definizione pergunta pytanie definicja вопрос описание определение`,
  hint: 'hint hints pista pistas indice hinweis tipp indizio suggerimento dica podpowiedz подсказка',
  note: 'note notes comment comments remark hostnote hostsnote fact funfact nota notas notiz remarque uwagi author source',
  round: 'suits round rounds use uses usage roundtype segment ronda runde manche runda',
  alphabet: 'alphabet',
  other: `id no nr num number index date difficulty level episode episodenumber length letters points tags guid notetype
    year option choice distractor incorrectanswer incorrectanswers wronganswer wronganswers`,
  /** These show that a row is a header, and no more. */
  plain: `col column field spalte colonne front back english spanish french german italian polish espanol ingles
    francais anglais deutsch englisch italiano inglese country state capital artist paese pais pays land capitale hauptstadt`,
}

export type Heading = keyof typeof HEADING_WORDS

const HEADINGS = new Map(
  Object.entries(HEADING_WORDS).flatMap(([heading, list]) => words(list).map((word) => [word, heading as Heading])),
)
const FILLERS = new Set(words('the puzzle text name title full correct correcta correcte corretta richtige poprawna'))

const USUAL_CATEGORIES = new Set(
  words(`phrase thing person people place event title occupation character fictionalcharacter landmark animal food
  drink fooddrink fungame fungames beforeafter whatareyoudoing whatareyouwearing onthemap aroundthehouse inthekitchen
  showbiz livingthing rhymetime samename sameletter propername quotation quote saying idiom proverb slogan headline
  song songtitle songlyrics songartist movie movietitle moviequote film tv tvshow tvtitle book music sport holiday
  country countries city cities nature science history geography travel family expression lieu objet metier chanson
  frase lugar cosa persona comida ort sprichwort redewendung fruit vegetable colour color`),
)

/** A number at the end is passed over, as in "Line 2". */
export function headingOf(text: string): Heading | undefined {
  const all = wordsOf(text.replace(/(?<=\p{L})[ _]?\d\d?\s*$/u, ''))
  const telling = all.filter((word) => !FILLERS.has(word))
  const key = telling.length > 0 ? telling.join('') : all.includes('puzzle') ? 'puzzle' : all.at(-1)
  return HEADINGS.get(all.join('')) ?? HEADINGS.get(key ?? '')
}

/** The columns of a multiple-choice question's options, where another names the right one. */
export function optionsIn(cells: string[]): number[] {
  const isOption = (cell: string) =>
    /^\s*[a-f]\s*$/i.test(cell) ||
    (/(\d| [a-f])\s*$/i.test(cell) && /^(answer|other)$/.test(headingOf(cell.replace(/ [a-f]$/i, '')) ?? ''))
  const options = cells.flatMap((cell, column) => (isOption(cell) ? column : []))
  return options.length > 1 && cells.some((cell) => !isOption(cell) && headingOf(cell) === 'answer') ? options : []
}

const isOneOf =
  (...headings: Heading[]) =>
  (heading: Heading | undefined): boolean =>
    heading !== undefined && headings.includes(heading)

export const namesAnswers = isOneOf('answer', 'puzzle', 'phrase', 'label', 'row')
export const namesCategories = isOneOf('category', 'topic', 'clue', 'hint')
/** No puzzle would use these words. */
export const isSure = isOneOf('answer', 'puzzle', 'category')

/** True of a row that names both columns, at least one of them beyond doubt. */
export function isPlainlyHeader(cells: string[]): boolean {
  const headings = cells.map(headingOf)
  return headings.some(namesAnswers) && headings.some(namesCategories) && headings.some(isSure)
}

const WRAPPERS = new Set(words('puzzles puzzlelist data items records results rows entries list questions cards'))
const LISTS = new Set(words('categories answers words phrases solutions packs pack rounds sets groups'))
const ASIDES = new Set(words('alphabet vowels given meta metadata settings config tags version format language schema'))

export function kindOfKey(text: string, isFlatList: boolean): KeyKind {
  const [key, heading] = [keyOf(text), headingOf(text)]
  if (ASIDES.has(key) || (isFlatList && /^(categories|suits|hints)$/.test(key))) return 'aside'
  if (WRAPPERS.has(key) && !(isFlatList && key === 'rows')) return 'wrapper'
  if (LISTS.has(key)) return 'items'
  if (key === 'name' || key === 'title') return 'name'
  return namesAnswers(heading) ? 'item' : heading === 'category' || heading === 'topic' ? 'group' : undefined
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

const TITLE_WORDS =
  /\b(puzzles|phrases|list|quiz|export|report|wheel of fortune|vocab(ulary)?|spellings?|words|(week|unit|lesson|chapter|grade|year) \d+|liste|lista|frases|frasi|ruleta|hasła|koło fortuny|ruota della fortuna|roue de la fortune|glücksrad|vocabulario|vocabulaire|vokabeln|palabras)\b/gi

export const countTitleWords = (text: string): number => text.slice(0, 200).match(TITLE_WORDS)?.length ?? 0

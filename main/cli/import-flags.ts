import { COLUMN_ROLES, importChoicesSchema, LAYOUTS, type Doubt, type ImportChoices } from '@shared/importing'
import { Problem } from '../common/problem'

interface ImportFlag {
  choice: keyof ImportChoices
  /** What it takes, for the help and for an error. */
  takes: string
  help: string
  read(text: string): unknown
}

const WORDS = new Map<string, unknown>(Object.entries({ yes: true, no: false, none: null, tab: '\t' }))
const wordOrText = (text: string): unknown => (WORDS.has(text) ? WORDS.get(text) : text)
const list = (text: string): string[] => text.split(',').map((each) => each.trim())
const yesOrNo = (choice: ImportFlag['choice'], help: string): ImportFlag => ({
  choice,
  takes: 'yes|no',
  help,
  read: wordOrText,
})

/** The same for `check` and for `--pack`. */
const FLAGS: Record<string, ImportFlag> = {
  encoding: { choice: 'encoding', takes: 'NAME', help: 'Such as utf-8 or windows-1250.', read: String },
  separator: { choice: 'separator', takes: 'TEXT|tab|none', help: 'What parts the cells of a line.', read: wordOrText },
  title: yesOrNo('hasTitle', 'Whether the first line is a title.'),
  header: yesOrNo('hasHeader', 'Whether the first row names the columns.'),
  'join-lines': yesOrNo('joinsLines', 'Whether a short row goes on in the next line.'),
  layout: { choice: 'layout', takes: LAYOUTS.join('|'), help: 'How the cells hold puzzles.', read: String },
  lines: { choice: 'linesPerPuzzle', takes: '2..8', help: 'A puzzle to every so many lines.', read: Number },
  columns: { choice: 'columns', takes: 'ROLE,ROLE', help: `Each of ${COLUMN_ROLES.join(', ')}.`, read: list },
  'row-break': {
    choice: 'rowBreak',
    takes: 'TEXT|none',
    help: 'What starts a new row in an answer.',
    read: wordOrText,
  },
  sheets: {
    choice: 'sheets',
    takes: '1,2',
    help: 'Which sheets to read.',
    read: (text) => list(text).map((each) => Number(each) - 1),
  },
}

export const IMPORT_OPTIONS = Object.fromEntries(Object.keys(FLAGS).map((name) => [name, { type: 'string' as const }]))

export const IMPORT_USAGE = Object.entries(FLAGS)
  .map(([name, { takes, help }]) => `  ${`--${name} ${takes}`.padEnd(37)}${help}`)
  .join('\n')

export function choicesFrom(given: ReadonlyMap<string, string>): ImportChoices {
  const choices: ImportChoices = {}
  for (const [name, { choice, takes, help, read }] of Object.entries(FLAGS)) {
    const text = given.get(name)
    const { data, error } = importChoicesSchema.safeParse(text === undefined ? {} : { [choice]: read(text) })
    if (error) throw new Problem(`--${name} takes ${takes}, not ${JSON.stringify(text)}. ${help}`)
    Object.assign(choices, data)
  }
  return choices
}

function flagsFor(choices: ImportChoices): string {
  const flags = Object.entries(FLAGS).flatMap(([name, { choice }]) => {
    const value = choice === 'sheets' ? choices.sheets?.map((index) => index + 1) : choices[choice]
    const text = [...WORDS].find(([, each]) => each === value)?.[0] ?? String(value)
    // A mark never holds a quote, and in single quotes no shell reads anything else in it.
    return value === undefined ? [] : /^\w[\w,-]*$/.test(text) ? `--${name} ${text}` : `--${name}='${text}'`
  })
  return flags.join(' ')
}

/** A doubt, with the flags that answer it. */
export function withFlags({ message, options, sheet }: Doubt): string {
  const ways = options.map(({ choices }) => flagsFor(sheet === undefined ? choices : { ...choices, sheets: [sheet] }))
  return `${message} ${ways.length > 1 ? `Answer with ${ways.join(' or ')}.` : 'To read it otherwise, give --encoding.'}`
}

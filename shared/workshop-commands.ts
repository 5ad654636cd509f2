import { z } from 'zod'
import { languageSchema } from './branding'
import { command, typedNameSchema } from './commands'
import { CSV_SEPARATORS, EXPORT_FORMATS, importChoicesSchema, MAX_IMPORT_BYTES } from './importing'
import { LENGTHS, LESSON, LESSON_MINUTES, planSchema } from './plan'
import { alphabetSchema, PUZZLE_USES, typedPuzzleSchema } from './puzzles'
import { MAX_LABEL_LENGTH, rulesSchema } from './show-parts'
import { MAX_SEATS } from './vocabulary'

const id = z.string().max(100)
const text = z.string().max(300)
const sealed = z.boolean()
const name = typedNameSchema(MAX_LABEL_LENGTH)
/** If the command would show a sealed answer, it is refused as `would-unseal`, so that the host can be asked. */
const keepSealed = z.boolean().optional()

/** The language of the show that it is for, whose alphabet is then the usual one. */
const language = languageSchema.optional()

/** Between the cells of a CSV file. It is a comma where it is left out. */
const separator = z.enum(CSV_SEPARATORS).optional()

const puzzleKey = z.strictObject({ packId: id, answer: text })

const puzzleFilterSchema = z.strictObject({
  /** All of them where it is left out. A sealed pack never matches. */
  packIds: z.array(id).optional(),
  /** Every word must be in the answer or the category, whatever the case and accents. */
  text: text.optional(),
  category: text.optional(),
  use: z.enum(PUZZLE_USES).optional(),
  played: z.boolean().optional(),
})

/** Places in a list, from the first number up to but not including the second. */
const span = z.tuple([z.int().min(0), z.int().min(0)])

/** Puzzles by name, all that match a filter, or ranges of those matches, which the page need not have loaded. */
const selection = z.union([
  z.array(puzzleKey).min(1),
  puzzleFilterSchema,
  z.strictObject({ filter: puzzleFilterSchema, spans: z.array(span) }),
])

const LESSON_LENGTH = `A lesson takes ${LESSON_MINUTES.least} to ${LESSON_MINUTES.most} whole minutes.`

/** What a new show is made from: a plan of the host's, or a preset at some length with some packs. */
export const planChoiceFields = {
  preset: text,
  length: z.enum([...LENGTHS, LESSON]).optional(),
  /** How long a lesson should take. */
  minutes: z
    .int(LESSON_LENGTH)
    .min(LESSON_MINUTES.least, LESSON_LENGTH)
    .max(LESSON_MINUTES.most, LESSON_LENGTH)
    .optional(),
  /** In place of the preset's rule. */
  hints: rulesSchema.shape.hints.unwrap().optional(),
  packs: z.array(id).optional(),
  /** Takes the place of all of the above. */
  plan: id.optional(),
}

/** Changes to the library and the builder. Each can be undone until the app quits. */
export const workshopCommandSchema = z.discriminatedUnion('type', [
  command('undo-edit', { keepSealed }),
  command('redo-edit', { keepSealed }),

  command('new-pack', { name }),
  command('change-pack', {
    packId: id,
    name: name.optional(),
    alphabet: alphabetSchema.optional(),
    sealed: sealed.optional(),
  }),
  command('copy-pack', { packId: id }),
  command('delete-pack', { packId: id }),
  command('export-pack', { packId: id, format: z.enum(EXPORT_FORMATS), separator }),
  /** The puzzles that a lesson on these packs would play, part filled in, with an answer key. */
  command('print-worksheet', { packs: z.array(id) }),
  command('forget-played', { packId: id }),

  /** Adds a puzzle, or changes the one whose answer is `replacing`. */
  command('put-puzzle', { packId: id, puzzle: typedPuzzleSchema, replacing: text.optional() }),
  command('delete-puzzles', { selection }),
  /** Without `packId` they make a new pack called `name`. */
  command('copy-puzzles', { selection, packId: id.optional(), name: name.optional() }),
  command('mark-played', { selection, played: z.boolean() }),

  /** Each opens a preview, and changes nothing until `finish-import`. Any file will do: puzzles, wheels, a show. */
  command('pick-import', { sealed, language }),
  command('import-bytes', { name: text, bytes: z.instanceof(Uint8Array), sealed, language }),
  /** Sent again as the host types. The choices made so far hold. With `append`, it goes below the list that is open. */
  command('import-text', {
    text: z.string().max(MAX_IMPORT_BYTES, 'That is more than 50 MB of text.'),
    sealed,
    language,
    append: z.boolean().optional(),
  }),
  /** Opens again the last pasted list that was dropped. */
  command('restore-import', {}),
  /** `choices` takes the place of the earlier ones. */
  command('change-import', { choices: importChoicesSchema.optional(), sealed: sealed.optional() }),
  /** `into` is a pack for puzzles and a plan for wheels and prizes. Without it they make a new one called `name`. */
  command('finish-import', { into: id.optional(), name: name.optional() }),
  command('cancel-import', {}),

  command('new-plan', { preset: text, length: z.enum(LENGTHS), packs: z.array(id).optional() }),
  /** `label` names the change for undo, as in "Add a break". */
  command('save-plan', { planId: id, plan: planSchema, label: text }),
  /** Its built-in packs and sample prizes follow. */
  command('change-language', { planId: id, language: languageSchema }),
  command('copy-plan', { planId: id }),
  command('delete-plan', { planId: id }),
  /** Draws a puzzle for each segment that has none, or a new one for `segmentId`, and pins it. */
  command('draw-pins', { planId: id, segmentId: text.optional() }),
  command('unseal-pins', { planId: id }),
  command('export-plan', { planId: id }),
  /** First pins a puzzle to each segment that has none, so that the sheet holds the answers that will be played. */
  command('print-cue-sheet', { planId: id }),

  /** With no `showId`, a CSV has every past show, and a report or the certificates are of the latest. */
  command('export-results', { showId: text.optional(), separator, format: z.enum(['csv', 'html', 'pdf']).optional() }),
  command('print-certificates', { showId: text.optional() }),
])

const page = { offset: z.int().min(0), limit: z.int().min(0).max(500) }

/** Questions, which change nothing. `Answers` has the type of each answer. */
export const querySchema = z.discriminatedUnion('type', [
  command('puzzles', { filter: puzzleFilterSchema, ...page }),
  /** In the alphabet of the first of `packIds`. */
  command('try-puzzle', { puzzle: typedPuzzleSchema, packIds: z.array(id), language, replacing: text.optional() }),
  command('import-puzzles', page),
  command('import-problems', page),
  command('plan', { planId: id }),
  command('open-pins', { planId: id }),
  command('template', { preset: text, length: z.enum(LENGTHS) }),
  command('check', { ...planChoiceFields, seats: z.int().min(0).max(MAX_SEATS).optional() }),
  command('results', { showId: text }),
])

export type WorkshopCommand = z.infer<typeof workshopCommandSchema>
export type Query = z.infer<typeof querySchema>
export type PuzzleFilter = z.infer<typeof puzzleFilterSchema>
export type Span = z.infer<typeof span>
export type Selection = z.infer<typeof selection>
export type PlanChoice = Omit<Query & { type: 'check' }, 'type'>

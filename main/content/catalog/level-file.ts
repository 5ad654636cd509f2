import { isMessageKey } from '@shared/messages'
import { WATER_ROWS } from '@shared/word-drop'
import { basename } from 'node:path'
import { z } from 'zod'
import { SHORTEST_WORD, type Level } from '../../engine/games/word-drop/rules'
import { readJsonFile } from '../../storage/read-json'

const word = z.string().regex(/^[A-Z]+$/, 'a word is written in the capitals A to Z')
const text = (most: number) => z.string().trim().min(1).max(most)

const fields = z.strictObject({
  title: z.union([z.string().refine(isMessageKey), text(30)]),
  quest: text(160),
  well: z.strictObject({
    width: z.int().min(3).max(13),
    height: z
      .int()
      .min(WATER_ROWS + 2)
      .max(14),
    water: z.boolean(),
  }),
  stepMs: z.int().min(100).max(5000),
  shortest: z.int().min(SHORTEST_WORD).default(SHORTEST_WORD),
  words: z.array(word).min(1).max(14),
  goal: z.union([z.strictObject({ word }), z.strictObject({ count: z.int().min(1).max(10) })]),
  tips: z
    .strictObject({ goal: text(160), controls: text(160), match: text(160) })
    .nullable()
    .default(null),
})

/** What would keep a player from making one of the level's words. */
function faultsOf({ words, shortest, well, goal }: z.infer<typeof fields>): string[] {
  const faults = words.flatMap((each, index) => {
    const inner = words.find((other) => other !== each && each.includes(other))
    if (each.length < shortest) return `${each} is shorter than the shortest word, ${shortest} letters`
    if (each.length > well.width) return `${each} is wider than the well`
    if (words.indexOf(each) < index) return `${each} is listed twice`
    return inner ? `${each} would be lost to ${inner}` : []
  })
  return 'word' in goal && !words.includes(goal.word) ? [`the goal, ${goal.word}, is not among them`] : faults
}

const levelFile = fields.superRefine((level, context) => {
  for (const message of faultsOf(level)) context.addIssue({ code: 'custom', path: ['words'], message })
})

export function readLevel(path: string): Level {
  return { id: basename(path, '.json'), ...readJsonFile(path, levelFile) }
}

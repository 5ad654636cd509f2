import { readFileSync } from 'node:fs'
import type { z } from 'zod'
import { causeOf, firstIssue, Problem } from '../common/problem'
import { decodeText } from './decode'

export function readJsonFile<Schema extends z.ZodType>(path: string, schema: Schema): z.infer<Schema> {
  let json: unknown
  try {
    json = JSON.parse(decodeText(readFileSync(path)))
  } catch (error) {
    throw new Problem(`Cannot read ${path}: ${causeOf(error)}.`, { cause: error })
  }
  // These files are small and read once, so compiling a parser for each would only slow the start.
  const result = schema.safeParse(json, { jitless: true })
  if (!result.success) throw new Problem(`Cannot use ${path}: ${firstIssue(result.error)}.`)
  return result.data
}

import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { firstIssue, Problem } from '../common/problem'
import { decodeText } from './decode'

/**
 * Turns a file of one format into the next. The first step of a list reads format 1, the second format 2, and so on.
 * A step that has been released is never changed or removed.
 */
export type Upgrade = (old: Record<string, unknown>) => Record<string, unknown>

export interface StoredFormat<Item> {
  upgrades: readonly Upgrade[]
  /** Of the current format. */
  schema: z.ZodType<Item>
}

export const currentFormat = (upgrades: readonly Upgrade[]): number => upgrades.length + 1

export const isKnownFormat = (format: unknown, upgrades: readonly Upgrade[]): format is number =>
  typeof format === 'number' && Number.isInteger(format) && format >= 1 && format <= currentFormat(upgrades)

const formatOf = (json: unknown): unknown => (json as { format?: unknown } | null)?.format

export function refuseNewer(format: unknown, upgrades: readonly Upgrade[]): void {
  const current = currentFormat(upgrades)
  if (typeof format === 'number' && format > current)
    throw new Problem(`a newer Wheelhouse saved it (format ${format}; this one reads format ${current})`)
}

/** Brings a file up to the current format. An unknown format is returned unchanged, for the schema to refuse. */
export function upgrade(json: unknown, upgrades: readonly Upgrade[]): unknown {
  const format = formatOf(json)
  if (!isKnownFormat(format, upgrades)) return json
  return upgrades
    .slice(format - 1)
    .reduce((old, step, index) => ({ ...step(old), format: format + index + 1 }), json as Record<string, unknown>)
}

export const upgrading = <Item>({ upgrades, schema }: StoredFormat<Item>): z.ZodType<Item> =>
  z.preprocess((json) => upgrade(json, upgrades), schema)

/** Says what is wrong, but never quotes the file, which may be a sealed pack. */
export function parseVersioned<Item>(json: unknown, stored: StoredFormat<Item>): Item {
  refuseNewer(formatOf(json), stored.upgrades)
  const result = stored.schema.safeParse(upgrade(json, stored.upgrades))
  if (!result.success) throw new Problem(`it is damaged (${firstIssue(result.error)})`)
  return result.data
}

export function readVersioned<Item>(path: string, stored: StoredFormat<Item>): Item {
  try {
    return parseVersioned(JSON.parse(decodeText(readFileSync(path))), stored)
  } catch (error) {
    throw error instanceof SyntaxError ? new Problem('it is damaged (it is not whole JSON)') : error
  }
}

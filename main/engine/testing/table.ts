import { describe, expect, test } from 'vitest'
import { Game, type Options } from './game'

export const ALL = ['classic', 'tv', 'simple']
export const WITH_TOKENS = ['classic', 'tv']

/** A rule, a script that comes to it, and the facts afterwards. Unless they say so, nothing was refused. */
type Row = [rule: string, script: string, expected: Record<string, unknown>, options?: Options]

export function check(preset: string, script: string, expected: Record<string, unknown>, options?: Options): void {
  expect(new Game(preset, options).play(script).facts).toMatchObject({ refused: null, ...expected })
}

/** Checks every row under each of these presets. */
export function table(title: string, presets: string[], rows: Row[]): void {
  describe.each(presets)(`${title} (%s)`, (preset) => {
    for (const [rule, script, expected, options] of rows) test(rule, () => check(preset, script, expected, options))
  })
}

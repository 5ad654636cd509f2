import { rulesSchema } from '@shared/show-parts'
import { SPECIALS } from '@shared/vocabulary'
import { expect, test } from 'vitest'
import { GROUPS, settingsUnder, SPECIAL_LINES } from './settings'

const shown = [...GROUPS, ...SPECIALS].flatMap(settingsUnder)

test('every rule is shown once, as a setting or as the wedges’ switches', () => {
  expect([...shown.map(({ rule }) => rule), 'specials'].sort()).toEqual(Object.keys(rulesSchema.shape).sort())
})

test('each setting and each special wedge is explained in a sentence, and no two settings share a name', () => {
  for (const line of [...shown.map(({ line }) => line), ...SPECIALS.map((special) => SPECIAL_LINES[special])])
    expect(line).toMatch(/^[A-Z].{10,}\.$/)
  expect(new Set(shown.map(({ name }) => name)).size).toBe(shown.length)
})

test('a choice offers every value that its rule can take', () => {
  const choices = shown.filter(({ kind }) => kind === 'choice')
  expect(choices.length).toBeGreaterThan(0)
  for (const { rule, choices: offered } of choices) {
    const schema = rulesSchema.shape[rule].unwrap?.() ?? rulesSchema.shape[rule]
    const allowed = schema.options ?? [0, 1, 2, 3, 4, 5, true, false].filter((value) => schema.safeParse(value).success)
    expect(offered.map(([value]) => value).sort(), rule).toEqual([...allowed].sort())
  }
})

import { expect, test } from 'vitest'
import { nameSchema } from './commands'
import { formatMoney } from './money'
import { isSameName } from './names'

test.each([
  ['👨‍👩‍👧‍👦'.repeat(24), null],
  ['श्री'.repeat(12), null],
  ['🇵🇱'.repeat(25), 'A name has at most 24 characters.'],
  [`A${'\u0301'.repeat(500)}`, 'A name has at most 24 characters.'],
  ['\u200b\u200d', 'A name cannot be empty.'],
  ['\u3164', 'A name cannot be empty.'],
  ['\u2800 \ufe0f', 'A name cannot be empty.'],
])('name %# is taken, or refused with its cause', (name, message) => {
  expect(nameSchema.safeParse(name).error?.issues[0].message ?? null).toBe(message)
})

test('a name cannot turn round the sentence that it is in', () => {
  expect(nameSchema.parse('\u202eAnn')).toBe('Ann')
})

test.each([
  ['Ann', 'A\u200bnn', true],
  ['Ann', 'ANN\ufe0f', true],
  ['Ann Lee', 'Ann \u2060 Lee', true],
  ['Zoë', 'Zoe\u0308', true],
  ['Zoë', 'Zoe', false],
])('%j and %j are the same name: %s', (a, b, isSame) => {
  expect(isSameName(a, b)).toBe(isSame)
})

test.each([
  ['', 'points', '125,000 points'],
  ['', ' points', '125,000 points'],
  ['CHF', '', 'CHF 125,000'],
  ['R$', '', 'R$125,000'],
  ['', 'K', '125,000K'],
])('money with %j before and %j after is %s', (before, after, text) => {
  expect(formatMoney(125_000, { before, after })).toBe(text)
})

import type { PuzzleUse } from '@shared/puzzles'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { checkPuzzle } from '../../engine/puzzle/puzzle'

const FOLDER = join(import.meta.dirname, '../../../data/puzzles')
const ENGLISH = { letters: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', vowels: 'AEIOU', given: 'RSTLNE' }
const MOST_WITH_ONE_OPENING = 5

interface PackFile {
  name: string
  alphabet?: typeof ENGLISH
  puzzles: { category: string; answer: string }[]
}

const packs: PackFile[] = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.json'))
  .map((file) => JSON.parse(readFileSync(join(FOLDER, file), 'utf8')))
const english = packs.filter(({ alphabet }) => !alphabet)
const everyPuzzle = english.flatMap((pack) => pack.puzzles)
const LANGUAGES = [everyPuzzle, ...packs.filter(({ alphabet }) => alphabet).map(({ puzzles }) => puzzles)]

/** The groups of more than `most` answers in one language that have the same key. */
function crowds(keyOf: (answer: string) => string, most: number): string[][] {
  const groups = new Map<string, string[]>()
  for (const [language, puzzles] of LANGUAGES.entries()) {
    for (const { answer } of puzzles) {
      const key = `${language} ${keyOf(answer)}`
      groups.set(key, [...(groups.get(key) ?? []), answer])
    }
  }
  return [...groups.values()].filter((group) => group.length > most)
}

test('the four English packs hold at least 600 puzzles in at least 15 categories', () => {
  expect(english.map(({ name }) => name).sort()).toEqual(['General', 'Holidays', 'Kids', 'Office'])
  expect(everyPuzzle.length).toBeGreaterThanOrEqual(600)
  expect(new Set(everyPuzzle.map(({ category }) => category)).size).toBeGreaterThanOrEqual(15)
})

test('no answer comes twice, even with other punctuation or another article', () => {
  const bareLetters = (answer: string) =>
    answer
      .replace(/^(A|AN|THE) /, '')
      .replaceAll('&', 'AND')
      .replace(/\P{L}/gu, '')
  expect(crowds(bareLetters, 1)).toEqual([])
})

test('no more than a handful of answers open with the same two words', () => {
  expect(crowds((answer) => answer.split(' ', 2).join(' '), MOST_WITH_ONE_OPENING)).toEqual([])
})

describe.each(packs)('the $name pack', ({ puzzles, alphabet = ENGLISH }) => {
  const checked = puzzles.map((entry) => ({ answer: entry.answer, ...checkPuzzle(entry, alphabet) }))
  const suitedTo = (use: PuzzleUse) =>
    checked.flatMap((puzzle) => ('suits' in puzzle && puzzle.suits.includes(use) ? puzzle : []))

  test('has only puzzles that can be played, each suited to some part of a show', () => {
    expect(checked.filter((puzzle) => 'problem' in puzzle || puzzle.suits.length === 0)).toEqual([])
  })

  test('has enough of each suit for several shows by itself', () => {
    expect(suitedTo('toss-up').length).toBeGreaterThanOrEqual(45)
    expect(suitedTo('round').length).toBeGreaterThanOrEqual(45)
    expect(suitedTo('bonus').length).toBeGreaterThanOrEqual(25)
    expect(new Set(suitedTo('bonus').map(({ category }) => category)).size).toBeGreaterThanOrEqual(5)
  })
})

import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { layOut } from './layout'

test.each([
  ['one word, in a middle row', 'HOPSCOTCH', ['', '  HOPSCOTCH', '', '']],
  ['a full middle row', 'FAMILY REUNION', ['', 'FAMILY REUNION', '', '']],
  ['two rows, in the middle, with one left edge', 'EMPEROR PENGUINS', ['', '   EMPEROR', '   PENGUINS', '']],
  ['a break after a hyphen', 'ABSENT-MINDEDNESS', ['', '  ABSENT-', '  MINDEDNESS', '']],
  ['a break at a space before one at a hyphen', 'WELL-KNOWN FACT', ['', '  WELL-KNOWN', '  FACT', '']],
  ['three rows', 'STRAWBERRY SHORTCAKE MILKSHAKES', ['  STRAWBERRY', '  SHORTCAKE', '  MILKSHAKES', '']],
  [
    'a first word too long for the top row',
    'EXTRAORDINARY STRAWBERRY SHORTCAKE',
    ['', ' EXTRAORDINARY', ' STRAWBERRY', ' SHORTCAKE'],
  ],
  [
    'a long middle row that starts further left',
    'WONDERFUL CONGRATULATION EVERYBODY',
    [' WONDERFUL', 'CONGRATULATION', ' EVERYBODY', ''],
  ],
  [
    'every tile',
    'ABCDEFGHIJKL ABCDEFGHIJKLMN ABCDEFGHIJKLMN ABCDEFGHIJKL',
    [' ABCDEFGHIJKL', 'ABCDEFGHIJKLMN', 'ABCDEFGHIJKLMN', ' ABCDEFGHIJKL'],
  ],
  ['a forced break', 'ON\nTHE GO', ['', '    ON', '    THE GO', '']],
  ['a forced break, and a free one after it', 'A\nSTRAWBERRY MILKSHAKE', ['  A', '  STRAWBERRY', '  MILKSHAKE', '']],
  ['no fifth row by force', 'A\nB\nC\nD\nE', null],
  ['no word of fifteen', 'CONGRATULATIONS', null],
  ['no long word in the bottom row', 'ABCDEFGHIJKL ABCDEFGHIJKLMN ABCDEFGHIJKLMN ABCDEFGHIJKLM', null],
  ['no fifth row', 'ABCDEFGH ABCDEFGH ABCDEFGH ABCDEFGH ABCDEFGH', null],
])('%s', (_, answer, rows) => {
  expect(layOut(answer)).toEqual(rows)
})

describe('any answer', () => {
  const word = fc.stringMatching(/^[A-Z][A-Z'&2]{0,13}$/)
  const answers = fc
    .tuple(word, fc.array(fc.tuple(fc.constantFrom(' ', ' ', ' ', '-', ' - '), word), { maxLength: 7 }))
    .map(([first, rest]) => first + rest.flat().join(''))
  const forAll = (check) => fc.assert(fc.property(answers, check), { seed: 1, numRuns: 500 })
  const forAllThatFit = (check) =>
    forAll((answer) => {
      const rows = layOut(answer)
      fc.pre(rows !== null)
      check(rows, answer)
    })

  /** Filling each row as far as it goes finds a way whenever there is one. */
  function fitsGreedily(answer) {
    let rest = answer
    for (const length of [12, 14, 14, 12]) {
      const row = rest.match(new RegExp(`^(.{1,${length}})(?:$| |(?<=-))`))
      rest = rest.slice(row?.[0].length ?? 0)
    }
    return rest === ''
  }

  test('is laid out if there is any way', () => {
    forAll((answer) => {
      expect(layOut(answer) !== null).toBe(fitsGreedily(answer))
    })
  })

  test('loses nothing, and breaks only at spaces or after hyphens', () => {
    forAllThatFit((rows, answer) => {
      const lines = rows.map((row) => row.trim()).filter(Boolean)
      const pattern = lines.map((line, at) => line + (at === lines.length - 1 ? '' : line.endsWith('-') ? ' ?' : ' '))
      expect(answer).toMatch(new RegExp(`^${pattern.join('')}$`))
    })
  })

  test('stays on rows of 12, 14, 14 and 12, with none left empty between', () => {
    forAllThatFit((rows) => {
      expect(rows).toHaveLength(4)
      for (const outer of [rows[0], rows[3]]) expect(outer).toMatch(/^( .{1,12})?$/)
      for (const middle of [rows[1], rows[2]]) expect(middle.length).toBeLessThanOrEqual(14)
      expect(['0100', '0110', '1110', '0111', '1111']).toContain(rows.map((row) => Number(row !== '')).join(''))
    })
  })

  test('ends a row at a forced break, and loses nothing by it', () => {
    const property = fc.property(answers, fc.nat(), (answer, choice) => {
      const spaces = [...answer.matchAll(/ /g)].map(({ index }) => index)
      const at = spaces[choice % spaces.length]
      const rows = at === undefined ? null : layOut(`${answer.slice(0, at)}\n${answer.slice(at + 1)}`)
      fc.pre(rows !== null)
      const tiles = (text) => text.replaceAll(' ', '')
      expect(tiles(rows.join(''))).toBe(tiles(answer))
      expect([1, 2, 3].map((count) => tiles(rows.slice(0, count).join('')))).toContain(tiles(answer.slice(0, at)))
      expect(rows.filter((row, index) => row.length > [13, 14, 14, 13][index])).toEqual([])
    })
    fc.assert(property, { seed: 1, numRuns: 300 })
  })

  test('is centred on one left edge, but for a row of 14', () => {
    forAllThatFit((rows) => {
      const edges = (some) => some.map((row) => row.search(/\S/))
      const used = rows.filter(Boolean)
      const margins = [Math.min(...edges(used)), 14 - Math.max(...used.map((row) => row.length))]
      expect(new Set(edges(used.filter((row) => row.trim().length < 14))).size).toBeLessThanOrEqual(1)
      expect(Math.abs(margins[0] - margins[1])).toBeLessThanOrEqual(1)
    })
  })
})

import { expect, test } from 'vitest'
import { packOf, TestApp } from './testing/test-app'

function copied(style, textWidth = 32, players = ['Ann', 'Bo']) {
  const studio = TestApp.withShow({ players, pack: packOf("IT'S 2 LATTÉS?") }).openRound()
  const cash = { type: 'enter-cash', value: 600 }
  studio.play(cash, { type: 'call-letter', letter: 'T' }, { type: 'call-letter', letter: 'E' }, cash)
  studio.send({ type: 'set-options', options: { textWidth } })
  studio.send({ type: 'copy-board', style })
  return studio.copied.split('\n')
}

const FACTS = ['', 'Category: Thing', 'Tried: E T', 'Wedge: $600', '▶ Ann: $1,550 (total $0)', 'Bo: $0 (total $0)']

test('as plain text', () => {
  expect(copied('plain')).toEqual(["  _ T ' _   2   _ _ T T É _ ?", ...FACTS])
})

test('as emoji squares', () => {
  const empty = '🟩'.repeat(14)
  const T = '🇹\u200b'
  expect(copied('emoji')).toEqual([empty, `⬜${T}＇⬜🟩2️⃣🟩⬜⬜${T}${T} É ⬜❓`, empty, empty, ...FACTS])
})

test.each([14, 20, 27, 60])('no line is wider than %i, and nothing is lost to make it so', (width) => {
  const players = ['Maximiliana-Wolkensteins', 'Bo']
  const lines = copied('plain', width, players)
  expect(Math.max(...lines.map((line) => [...line].length))).toBeLessThanOrEqual(width)
  expect(lines.join('').replaceAll(' ', '')).toBe(copied('plain', 120, players).join('').replaceAll(' ', ''))
})

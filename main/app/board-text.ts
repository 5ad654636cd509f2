import type { Tile } from '@shared/board-parts'
import type { BoardView, PuzzleScene } from '@shared/board-view'
import { faceName, type Translator } from '@shared/messages'
import { BOARD_COLUMNS, ROW_LENGTHS } from '@shared/vocabulary'

const length = (text: string): number => [...text].length

// A zero-width space keeps two neighbouring letters from fusing into a flag.
const squareLetter = (letter: string): string => `${String.fromCodePoint(0x1f1e6 + letter.charCodeAt(0) - 65)}\u200b`

const SQUARE_MARKS: Record<string, string> = { '?': '❓', '!': '❗', '-': '➖' }

function emojiFor(tile: Tile | undefined): string {
  if (!tile) return '🟩'
  if (!tile.shown) return '⬜'
  const { character } = tile
  if (/^[A-Z]$/.test(character)) return squareLetter(character)
  if (/^\d$/.test(character)) return `${character}\ufe0f\u20e3`
  // Full-width forms are about as wide as a square.
  const wide = /^[!-~]$/.test(character) ? String.fromCharCode(character.charCodeAt(0) + 0xfee0) : ` ${character} `
  return SQUARE_MARKS[character] ?? wide
}

function rowsOf({ tiles }: PuzzleScene): (Tile | undefined)[][] {
  return ROW_LENGTHS.map((_, row) =>
    Array.from({ length: BOARD_COLUMNS }, (_, column) =>
      tiles.find(({ index }) => index === row * BOARD_COLUMNS + column),
    ),
  )
}

function plainRows(scene: PuzzleScene, width: number): string[] {
  const gap = width >= BOARD_COLUMNS * 2 - 1 ? ' ' : ''
  const indent = ' '.repeat(Math.floor((width - (BOARD_COLUMNS * (gap.length + 1) - gap.length)) / 2))
  return rowsOf(scene)
    .filter((row) => row.some(Boolean))
    .map((row) => (indent + row.map((tile) => (tile ? (tile.shown ? tile.character : '_') : ' ')).join(gap)).trimEnd())
}

function wrap(text: string, width: number): string[] {
  const words = text.split(' ').flatMap((word) => word.match(new RegExp(`.{1,${width}}`, 'gu')) ?? [])
  return words.reduce<string[]>((lines, word) => {
    const joined = `${lines.at(-1)} ${word}`
    return lines.length > 0 && length(joined) <= width ? [...lines.slice(0, -1), joined] : [...lines, word]
  }, [])
}

/** The board for a chat. It is made from the board's own view, so it can give nothing away. */
export function boardAsText(
  { scene, podiums, look }: BoardView,
  t: Translator,
  style: 'emoji' | 'plain',
  width: number,
): string {
  const fit = (lines: string[]): string[] => (style === 'plain' ? lines.flatMap((line) => wrap(line, width)) : lines)
  const scores = podiums.map(({ name, roundMoney, total, status, team }) => {
    const sums =
      roundMoney === null ? t.money(total) : t('chat.sums', { amount: t.money(roundMoney), total: t.money(total) })
    return `${status === 'turn' ? '▶ ' : ''}${name}${team && status === 'turn' ? ` (${team.player})` : ''}: ${sums}`
  })
  if (scene.kind !== 'puzzle') return fit([look.title, ...scores]).join('\n')

  const tried = scene.letters.filter(({ called }) => called).map(({ letter }) => letter)
  const board = style === 'plain' ? plainRows(scene, width) : rowsOf(scene).map((row) => row.map(emojiFor).join(''))
  const facts = [
    t('chat.category', { category: scene.category }),
    ...(scene.hint ? [t('line.hint', { hint: scene.hint })] : []),
    ...(tried.length > 0 ? [t('chat.tried', { letters: tried.join(' ') })] : []),
    ...(scene.wedge ? [t('chat.wedge', { wedge: faceName(scene.wedge, t) })] : []),
  ]
  return [...board, '', ...fit([...facts, ...scores])].join('\n')
}

import { putCell, rowLimiter, type Grid, type Row, type Source } from './grid'
import { scan, type Attributes } from './xml'

const SPACING: Record<string, string> = { s: ' ', tab: ' ', 'line-break': '\n', p: '\n' }

const countIn = (text?: string): number => Math.max(1, parseInt(text ?? '') || 1)

/** A cell holds the text that it shows, whatever its type. */
export function readOds(content: Uint8Array | undefined): Source {
  const grids: Grid[] = []
  const limited = rowLimiter()
  const hiddenStyles = new Set<string | undefined>()
  /** By column, the cell that is merged down it and the last line that it reaches. */
  const merges = new Map<number, { text: string; bottom: number }>()
  let style: string | undefined
  let row: Row = { line: 0, cells: [] }
  let [nextLine, column, text] = [1, 0, '']
  let cell: Attributes = {}

  function closeCell(): void {
    const [shown, height] = [text.trim(), countIn(cell['number-rows-spanned'])]
    const end = column + countIn(cell['number-columns-repeated'])
    if (shown && height > 1) merges.set(column, { text: shown, bottom: row.line + height - 1 })
    if (shown) while (column < end) putCell(row, column++, shown)
    column = end
  }

  function closeRow(): void {
    if (row.cells.length === 0) return
    for (const [at, merge] of merges) if (row.line <= merge.bottom) putCell(row, at, merge.text)
    for (let { line } = row; line < nextLine; line++) grids.at(-1)?.rows.push(limited({ line, cells: [...row.cells] }))
  }

  scan(content, {
    skip: ['annotation', 'frame', 'shapes'],
    open(tag, attributes) {
      if (Object.hasOwn(SPACING, tag)) text += SPACING[tag]
      else if (tag.endsWith('table-cell')) [cell, text] = [attributes(), '']
      else if (tag === 'style') style = attributes().name
      else if (tag === 'table-properties' && attributes().display === 'false') hiddenStyles.add(style)
      else if (tag === 'table-row') {
        ;[row, column] = [{ line: nextLine, cells: [] }, 0]
        nextLine += countIn(attributes()['number-rows-repeated'])
      } else if (tag === 'table') {
        grids.push({ name: attributes().name, isHidden: hiddenStyles.has(attributes()['style-name']), rows: [] })
        nextLine = 1
        merges.clear()
      }
    },
    text: (more, path) => path.includes('p') && (text += more),
    close: (tag) => (tag === 'table-row' ? closeRow() : tag.endsWith('table-cell') && closeCell()),
  })
  return { form: 'An OpenDocument spreadsheet', noun: 'sheet', grids }
}

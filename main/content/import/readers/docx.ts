import { isFilled, limitRows, putCell, rowLimiter, type Grid, type Row, type Source } from './grid'
import { scan } from './xml'

const SPACING: Record<string, string> = { tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }
const HEADING = '# '

/** What a plain list would put before a title or a heading, by the id of its style. The ids differ by language. */
function marksOf(styles: Uint8Array | undefined): Map<string | undefined, string> {
  const marks = new Map<string | undefined, string>()
  let id: string | undefined
  if (!styles) return marks
  scan(styles, {
    open(tag, attributes) {
      if (tag === 'style') id = attributes().styleId
      const name = tag === 'name' ? (attributes().val ?? '') : ''
      if (/^(heading \d|(sub)?title)$/i.test(name)) marks.set(id, /^h/i.test(name) ? HEADING : '// ')
    },
  })
  return marks
}

/** The paragraphs are one text, and each table is a grid under the heading above it. */
export function readDocx(files: Map<string, Uint8Array>): Source {
  const marks = marksOf(files.get('word/styles.xml'))
  const limited = rowLimiter()
  const lines: string[] = []
  const tables: Grid[] = []
  let sections: string[] = []
  let row: Row = { line: 0, cells: [] }
  let [depth, column, span, mark, text] = [0, 0, 1, '', '']

  function closeParagraph(): void {
    if (depth > 0) return void (text += '\n')
    if (mark === HEADING) sections = [text]
    for (const line of text.split('\n')) limitRows(lines.push(isFilled(line) ? mark + line : ''))
    mark = text = ''
  }

  scan(files.get('word/document.xml'), {
    skip: ['Fallback', 'txbxContent', 'moveFrom', 'pPrChange'],
    open(tag, attributes, path) {
      if (path.at(-1) === 'r' && Object.hasOwn(SPACING, tag)) text += SPACING[tag]
      else if (tag === 'pStyle' && depth === 0) mark = marks.get(attributes().val) ?? ''
      else if (tag === 'numId' && depth === 0 && attributes().val !== '0') mark ||= '• '
      else if (tag === 'tbl' && ++depth === 1) tables.push({ name: `Table ${tables.length + 1}`, rows: [] })
      // A table inside a cell is only that cell's text.
      if (depth !== 1) return
      const above = tables.at(-1)?.rows.at(-1)
      if (tag === 'tr') [row, column] = [{ line: above ? row.line + 1 : 1, cells: [], sections }, 0]
      else if (tag === 'gridBefore') column = Math.max(0, parseInt(attributes().val ?? '') || 0)
      else if (tag === 'gridSpan') span = Math.max(1, parseInt(attributes().val ?? '') || 1)
      else if (tag === 'vMerge' && attributes().val !== 'restart') text = above?.cells[column] ?? ''
    },
    text: (more, path) => path.at(-1) === 't' && (text += more),
    close(tag) {
      if (tag === 'p') closeParagraph()
      else if (tag === 'tbl') depth--
      else if (tag === 'tr' && depth === 1 && row.cells.length > 0) tables.at(-1)?.rows.push(limited(row))
      else if (tag === 'tc' && depth === 1) {
        putCell(row, column, text.trim())
        ;[column, span, text] = [column + span, 1, '']
      }
    },
  })
  return { form: 'A Word document', noun: 'part', grids: [{ name: 'Text', rows: [], lines }, ...tables] }
}

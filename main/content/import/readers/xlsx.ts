import ssf from 'ssf'
import { Problem } from '../../../common/problem'
import { isFilled, putCell, rowLimiter, type Row, type Source } from './grid'
import { elementsOf, scan, type Attributes } from './xml'
import { DAMAGED } from './zip'

/** The longest number format that Excel allows. */
const LONGEST_FORMAT = 255

/** From 0, for a reference such as "AB12". */
function columnOf(reference: string): number {
  const [letters = ''] = /^[A-Z]*/.exec(reference.toUpperCase()) ?? []
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1
}

/** `close` is given the text of the values and runs in each element that `open` saw last. */
function scanValues(
  xml: Uint8Array | undefined,
  open: Parameters<typeof scan>[1]['open'],
  close: (tag: string, take: () => string) => void,
): void {
  let text = ''
  const take = () => {
    const taken = text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    text = ''
    return taken
  }
  const add = (more: string, path: string[]) => /^[tv]$/.test(path.at(-1) ?? '') && (text += more)
  scan(xml, { skip: ['rPh'], open, text: add, close: (tag) => close(tag, take) })
}

/** Shows a number as its cell's style does, so that a date is the text that the host sees. */
function numberFormatter(styles: Uint8Array | undefined, date1904: boolean) {
  const own = new Map(
    elementsOf(styles, 'numFmt', 'numFmts').map((each) => [each.numFmtId, each.formatCode?.slice(0, LONGEST_FORMAT)]),
  )
  const formats = elementsOf(styles, 'xf', 'cellXfs').map(({ numFmtId }) => own.get(numFmtId) ?? Number(numFmtId))
  return (value: string, style = '0'): string => {
    try {
      return ssf.format(formats[Number(style)] || 0, Number(value), { date1904 }) || value
    } catch {
      return value
    }
  }
}

/** A cell that is merged down reaches each of its rows. One that is merged across stays in its first column. */
function fillMerges(rows: Row[], ranges: string[]): void {
  const places = new Map(ranges.length > 0 ? rows.map(({ line }, index) => [line, index]) : [])
  for (const range of ranges) {
    const [top = 0, bottom = 0] = range.match(/\d+/g)?.map(Number) ?? []
    const [column, first = rows.length] = [columnOf(range), places.get(top)]
    const text = rows[first]?.cells[column]
    for (let index = first + 1, row; text && (row = rows[index]) && row.line <= bottom && !row.cells[column]; index++)
      putCell(row, column, text)
  }
}

function rowsOf(
  xml: Uint8Array | undefined,
  textOf: (value: string, cell: Attributes) => string | undefined,
  limited: (row: Row) => Row,
): Row[] {
  const rows: Row[] = []
  const merges: string[] = []
  let row: Row = { line: 0, cells: [] }
  let cell: Attributes = {}
  let column = -1
  scanValues(
    xml,
    (tag, attributes) => {
      if (tag === 'mergeCell') merges.push(attributes().ref ?? '')
      else if (tag === 'row') [row, column] = [{ line: parseInt(attributes().r ?? '') || row.line + 1, cells: [] }, -1]
      else if (tag === 'c') column = (cell = attributes()).r ? columnOf(cell.r ?? '') : column + 1
    },
    (tag, take) => {
      if (tag === 'row' && row.cells.length > 0) rows.push(limited(row))
      if (tag !== 'c') return
      const value = take()
      const text = value && textOf(value, cell)
      if (text === undefined || column < 0) throw new Problem(DAMAGED)
      if (isFilled(text)) putCell(row, column, text)
    },
  )
  fillMerges(rows, merges)
  return rows
}

export function readXlsx(files: Map<string, Uint8Array>): Source {
  const book = files.get('xl/workbook.xml')
  const links = elementsOf(files.get('xl/_rels/workbook.xml.rels'), 'Relationship')
  const fileAt = (target = '') => files.get(`xl/${target.replace(/^\/?xl\/|^\.\//i, '')}`.toLowerCase())
  const part = (name: string) => fileAt(links.find(({ Type }) => Type?.endsWith(`/${name}`))?.Target ?? `${name}.xml`)

  const strings: string[] = []
  if (part('sharedStrings'))
    scanValues(part('sharedStrings'), undefined, (tag, take) => tag === 'si' && strings.push(take()))
  const formatted = numberFormatter(part('styles'), /1|true/.test(elementsOf(book, 'workbookPr')[0]?.date1904 ?? ''))
  const textOf = (value: string, { t: type = 'n', s: style }: Attributes) => {
    if (type === 'n') return formatted(value, style)
    return type === 's' ? strings[Number(value)] : type === 'b' ? ['FALSE', 'TRUE'][Number(value)] : value
  }

  const targets = new Map(links.map(({ Id, Target }) => [Id, Target]))
  const limited = rowLimiter()
  const grids = elementsOf(book, 'sheet').map(({ name, state = 'visible', id }) => {
    const rows = rowsOf(fileAt(targets.get(id)), textOf, limited)
    // Each part is read once, however many sheets name it.
    targets.delete(id)
    return { name, isHidden: state !== 'visible', rows }
  })
  return { form: 'An Excel workbook', noun: 'sheet', grids }
}

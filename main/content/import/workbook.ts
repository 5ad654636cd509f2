import { decodeXML } from 'entities'
import { Parser } from 'saxen'
import { Problem } from '../../common/problem'
import { decodeText } from '../../storage/decode'
import { HEAD_ROWS, isFilled, limitRows, type Row } from './draft'
import { causeForZip } from './unsupported'
import { DAMAGED, readZip } from './zip'

const MAX_COLUMNS = 16_384
/** The empty cells before a filled one take no space in the file, but do in memory. */
const MAX_CELLS = 20_000_000

export interface Sheet {
  name: string
  isHidden: boolean
  rows: Row[]
}

interface Visitor {
  open?: (tag: string, attributes: () => Record<string, string>) => void
  /** `take` gives the text of the values and runs since it was last called, without phonetic hints. */
  close?: (tag: string, take: () => string) => void
}

function scan(xml: Uint8Array | undefined, { open, close }: Visitor): void {
  if (!xml) throw new Problem(DAMAGED)
  const local = (name: string) => name.slice(name.indexOf(':') + 1)
  let text = ''
  let [isText, isPhonetic] = [false, false]
  const take = () => {
    const taken = text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    text = ''
    return taken
  }
  const parser = new Parser()
  parser.on('openTag', (name, attributes) => {
    const tag = local(name)
    isPhonetic ||= tag === 'rPh'
    isText = !isPhonetic && (tag === 't' || tag === 'v')
    open?.(tag, attributes)
  })
  parser.on('closeTag', (name) => {
    isText = false
    isPhonetic &&= local(name) !== 'rPh'
    close?.(local(name), take)
  })
  parser.on('text', (more) => isText && (text += decodeXML(more)))
  parser.on('cdata', (more) => isText && (text += more))
  parser.on('error', (cause) => {
    throw new Problem(DAMAGED, { cause })
  })
  parser.parse(decodeText(xml))
}

function elementsOf(xml: Uint8Array | undefined, wanted: string): Record<string, string>[] {
  const found: Record<string, string>[] = []
  scan(xml, { open: (tag, attributes) => tag === wanted && found.push(attributes()) })
  return found
}

/** From 0, for a reference such as "AB12". */
function columnOf(reference: string): number {
  const [letters = ''] = /^[A-Z]*/.exec(reference.toUpperCase()) ?? []
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1
}

function rowsOf(xml: Uint8Array | undefined, strings: string[], rowsBefore: number): Row[] {
  const rows: Row[] = []
  let row: Row = { line: 0, cells: [] }
  let column = -1
  let cellCount = 0
  let type: string | undefined
  scan(xml, {
    open(tag, attributes) {
      if (tag === 'row') {
        row = { line: parseInt(attributes().r ?? '') || row.line + 1, cells: [] }
        column = -1
      } else if (tag === 'c') {
        const { r, t } = attributes()
        column = r ? columnOf(r) : column + 1
        type = t
      }
    },
    close(tag, take) {
      if (tag === 'row' && row.cells.length > 0) limitRows(rowsBefore + rows.push(row), HEAD_ROWS)
      if (tag !== 'c') return
      const value = take()
      const text =
        value === ''
          ? ''
          : type === 's'
            ? strings[Number(value)]
            : type === 'b'
              ? ['FALSE', 'TRUE'][Number(value)]
              : value
      if (text === undefined || column < 0 || column >= MAX_COLUMNS) throw new Problem(DAMAGED)
      if (!isFilled(text)) return
      if ((cellCount += Math.max(1, column - row.cells.length)) > MAX_CELLS) throw new Problem('it has too many cells')
      while (row.cells.length < column) row.cells.push('')
      row.cells[column] = text
    },
  })
  return rows
}

export function sheetsOf(bytes: Uint8Array): Sheet[] {
  const { names, files } = readZip(bytes, /^xl[\\/].*\.(xml|rels)$/i)
  if (!names.some((name) => /^xl[\\/]workbook\.xml$/i.test(name))) throw new Problem(causeForZip(names))

  const links = elementsOf(files.get('xl/_rels/workbook.xml.rels'), 'Relationship')
  const fileAt = (target = '') => files.get(`xl/${target.replace(/^\/?xl\/|^\.\//i, '')}`.toLowerCase())
  const targets = new Map(links.map(({ Id, Target }) => [Id, Target]))

  const strings: string[] = []
  const shared = fileAt(links.find(({ Type }) => Type?.endsWith('/sharedStrings'))?.Target ?? 'sharedStrings.xml')
  if (shared) scan(shared, { close: (tag, take) => tag === 'si' && strings.push(take()) })

  let count = 0
  return elementsOf(files.get('xl/workbook.xml'), 'sheet').map(({ name = '', state = 'visible', ...others }) => {
    const [, id] = Object.entries(others).find(([key]) => key.endsWith(':id')) ?? []
    const rows = rowsOf(fileAt(targets.get(id)), strings, count)
    count += rows.length
    return { name: decodeXML(name), isHidden: state !== 'visible', rows }
  })
}

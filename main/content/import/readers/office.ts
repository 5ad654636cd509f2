import { Problem } from '../../../common/problem'
import { readDocx } from './docx'
import type { Source } from './grid'
import { readOds } from './ods'
import { causeForZip } from './unsupported'
import { readXlsx } from './xlsx'
import { readZip } from './zip'

const PARTS = /^((xl|word)[\\/].*\.(xml|rels)|content\.xml|mimetype)$/i

/** XLSX, DOCX and ODS are all zips. */
export function readOfficeFile(bytes: Uint8Array): Source {
  const { names, files } = readZip(bytes, PARTS)
  if (files.has('xl/workbook.xml')) return readXlsx(files)
  if (files.has('word/document.xml')) return readDocx(files)
  if (Buffer.from(files.get('mimetype') ?? []).includes('spreadsheet')) return readOds(files.get('content.xml'))
  throw new Problem(causeForZip(names))
}

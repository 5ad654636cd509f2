import { strToU8, zipSync } from 'fflate'

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')

/** An XLSX file. Each sheet is rows of cells, or the XML of its rows; a name in brackets is a hidden sheet's. */
export function workbook(sheets, { inline = false, strings = [], level = 6, more = {} } = {}) {
  const cell = (value, column, line) => {
    const at = `r="${String.fromCharCode(65 + column)}${line}"`
    if (value === '') return ''
    if (typeof value === 'number') return `<c ${at}><v>${value}</v></c>`
    const text = `<t>${escaped(value)}</t>`
    return inline
      ? `<c ${at} t="inlineStr"><is>${text}</is></c>`
      : `<c ${at} t="s"><v>${strings.push(text) - 1}</v></c>`
  }
  const row = (cells, index) =>
    cells.length
      ? `<row r="${index + 1}">${cells.map((value, column) => cell(value, column, index + 1)).join('')}</row>`
      : ''
  const names = Object.keys(sheets)
  const tab = (name, id) =>
    `<sheet name="${escaped(name)}" ${name.startsWith('(') ? 'state="hidden"' : ''} r:id="r${id}"/>`
  const link = (_, id) => `<Relationship Id="r${id}" Target="worksheets/s${id}.xml"/>`
  const files = {
    ...more,
    'xl/workbook.xml': `<workbook><sheets>${names.map(tab).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map(link).join('')}</Relationships>`,
  }
  for (const [id, rows] of Object.values(sheets).entries()) {
    const data = typeof rows === 'string' ? rows : rows.map(row).join('')
    files[`xl/worksheets/s${id}.xml`] = `<worksheet><sheetData>${data}</sheetData></worksheet>`
  }
  if (!inline) files['xl/sharedStrings.xml'] = `<sst>${strings.map((text) => `<si>${text}</si>`).join('')}</sst>`
  return zipOf(files, level)
}

export const wordDocument = (body) =>
  zipOf({ 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>` })

export function zipOf(files, level = 6) {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)])
  return Buffer.from(zipSync(Object.fromEntries(entries), { level, mtime: new Date(2020, 0, 1) }))
}

import { app } from 'electron'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { lockedWindow } from './windows'

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH']
const PAGE_NUMBER = `<p style="width: 100%; margin: 0; font: 8px Arial, sans-serif; text-align: center">
  <span class="pageNumber"></span> / <span class="totalPages"></span></p>`

/** Prints a page in a window that is never shown and can run no script. */
export async function printPdf(html: string, isNumbered: boolean): Promise<Uint8Array> {
  const window = lockedWindow({ webPreferences: { javascript: false } })
  // An address holds at most 2 MB, which a logo can exceed.
  const folder = await mkdtemp(join(app.getPath('temp'), 'wheelhouse-print-'))
  try {
    await writeFile(join(folder, 'page.html'), html)
    await window.loadFile(join(folder, 'page.html'))
    const pageSize = LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4'
    return await window.webContents.printToPDF({
      pageSize,
      printBackground: true,
      displayHeaderFooter: isNumbered,
      headerTemplate: '<p></p>',
      footerTemplate: PAGE_NUMBER,
    })
  } finally {
    window.destroy()
    await rm(folder, { recursive: true, force: true })
  }
}

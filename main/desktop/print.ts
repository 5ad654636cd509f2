import { app } from 'electron'
import { lockedWindow } from './windows'

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH']
const PAGE_NUMBER = `<p style="width: 100%; margin: 0; font: 8px Arial, sans-serif; text-align: center">
  <span class="pageNumber"></span> / <span class="totalPages"></span></p>`

/** Prints a page in a window that is never shown and can run no script. */
export async function printPdf(html: string): Promise<Uint8Array> {
  const window = lockedWindow({ webPreferences: { javascript: false } })
  try {
    await window.loadURL(`data:text/html;charset=utf-8;base64,${Buffer.from(html).toString('base64')}`)
    const pageSize = LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4'
    return await window.webContents.printToPDF({
      pageSize,
      displayHeaderFooter: true,
      headerTemplate: '<p></p>',
      footerTemplate: PAGE_NUMBER,
    })
  } finally {
    window.destroy()
  }
}

import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { resize } from '../pictures/camera'
import { textFaults } from '../pictures/text-faults'
import { seriousFaults } from './axe'
import { expect } from './wheelhouse'

const SIZES = [
  { width: 1000, height: 620 },
  { width: 1366, height: 768 },
]

export const MARKUP = '<img src=x onerror=alert(1)>'
export const LONGEST_CATEGORY = 'Wonderful Words With Which We Welcome Whomever Wanders Westwards'.slice(0, 60)

/** The library and the import dialog, as a host handles them. */
export function libraryOf(app) {
  const page = app.console
  const list = page.getByRole('listbox', { name: 'Puzzles' })
  const dialog = page.locator('.import-dialog')
  const boardsIn = (where) => where.getByRole('img', { name: /^Board/ }).filter({ visible: true })
  return {
    page,
    list,
    dialog,
    rows: list.getByRole('option'),
    header: page.getByRole('region', { name: 'Pack', exact: true }),
    shelf: page.getByRole('navigation', { name: 'Packs' }),
    toast: page.locator('.toast'),
    board: boardsIn(page.getByRole('main')),
    field: (name) => page.getByRole('textbox', { name, exact: true }),
    expectAnswers: (...answers) => expect(list.locator('.answer')).toHaveText(answers),

    async expectBoards(...boards) {
      const read = () => boardsIn(dialog).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))
      await expect.poll(read).toEqual(boards.map((rows) => `Board: ${rows}`))
    },

    async paste(text) {
      await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
      await page.keyboard.press('ControlOrMeta+V')
    },

    /** Drags a new file over the zone with this heading, and lets go. */
    async drop(zone, name, content) {
      const path = join(app.dataDir, name)
      writeFileSync(path, content)
      const session = await page.context().newCDPSession(page)
      const data = { items: [], files: [path], dragOperationsMask: 1 }
      const drag = (type, { x, y }) => session.send('Input.dispatchDragEvent', { type, x, y, data })
      await drag('dragEnter', { x: 5, y: 5 })
      const place = await page.getByRole('heading', { name: zone, exact: true }).boundingBox()
      await drag('dragOver', place)
      await drag('drop', place)
    },

    async exportAs(format, name) {
      const filePath = join(app.dataDir, name)
      await app.electron.evaluate(
        ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ filePath })),
        filePath,
      )
      await app.button('Export').click()
      await page.getByRole('button', { name: new RegExp(`^${format}`) }).click()
      await expect(page.locator('.toast')).toContainText(`as ${name}.`)
      return readFileSync(filePath, 'utf8')
    },

    /** With axe, and with the text checker in the smallest window and a usual one. */
    async inspect(where) {
      // A toast lies over the list by design.
      await page.evaluate(() => document.querySelector<HTMLElement>('.toast [aria-label=Dismiss]')?.click())
      await expect(page.locator('.toast[role=status]')).toBeHidden()
      for (const size of SIZES) {
        await resize(page, size)
        expect.soft(await page.evaluate(textFaults), `${where} at ${size.width}`).toEqual([])
      }
      expect.soft(await seriousFaults(page), where).toEqual([])
    },
  }
}

import { readdirSync } from 'node:fs'
import { libraryOf, LONGEST_CATEGORY, MARKUP } from './support/library'
import { expect, test, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

test('a pasted list becomes a live show that plays it', async ({ app }) => {
  await app.launch()
  const { page, dialog, field, paste, expectBoards, inspect } = libraryOf(app)
  await paste('Nana’s plum jam')
  await field('Name of the new pack').focus()
  await page.keyboard.press('Tab')
  await paste('Uncle Raj sings')
  await expectBoards("NANA'S / PLUM JAM", 'UNCLE / RAJ SINGS')

  // A stray Esc costs nothing.
  await field('Your list').press('Control+End')
  await page.keyboard.type('\nOur red canoe')
  await page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  await app.button('Library').click()
  await app.button('Paste a list').click()
  await app.button('Bring back my list').click()
  await field('Default category').fill('Family')
  await expect(dialog.locator('figcaption')).toHaveText(['Family', 'Family', 'Family'])
  await inspect('a pasted list')

  // The last line is imported even though its preview has not come yet.
  await field('Name of the new pack').fill('Reunion')
  await field('Your list').press('Control+End')
  await page.keyboard.type('\nThe leaky tent')
  await page.keyboard.press('Control+Enter')
  await expect(app.button('Play this pack')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName(/^Reunion ?4$/)
  await page.keyboard.type('Ann\nBo\nCy\n')
  await expect(app.heading).toHaveText('Title card')

  await app.jumpTo('Round 1')
  await app.keys('Space')
  await expect(app.board.getByText('Family').first()).toBeVisible()
  await app.keys('Enter', 'y')
  await expect(app.puzzle).toHaveAccessibleName(
    /^Puzzle: (NANA'S PLUM JAM|UNCLE RAJ SINGS|OUR RED CANOE|THE LEAKY TENT)$/,
  )
})

test('files are picked and dropped, and the host sees what was guessed and what was left out', async ({ app }) => {
  await app.launch()
  const { page, dialog, header, shelf, drop, expectBoards, expectAnswers, inspect } = libraryOf(app)
  const leftOut = dialog.getByRole('list', { name: 'Rows left out' }).getByRole('listitem')
  await app.button('Library').click()

  await test.step('a file that cannot be read says why, and changes nothing', async () => {
    const before = await shelf.innerText()
    await app.pickFile('Import a file…', 'empty.csv', '')
    await expect(dialog.getByRole('alert')).toHaveText('Cannot import empty.csv: it is empty.')
    await page.keyboard.press('Control+Enter')
    await expect(dialog).toContainText('There is nothing to import.')
    await app.button('Close').click()
    expect(await shelf.innerText()).toBe(before)
    expect(readdirSync(app.dataDir, { recursive: true }).filter((path) => /^packs./.test(path))).toEqual([])
  })

  await test.step('an ambiguous guess is stated and swapped', async () => {
    const rows = ['Wet dog;A rainy walk', 'Hot toast;Early breakfast', 'Counterrevolutionary;Against the new order']
    await app.pickFile('Import a file…', 'clues.csv', rows.join('\r\n'))
    await expect(dialog.getByRole('alert')).toContainText('ambiguous: column 2 was taken for the answers')
    const options = dialog.getByRole('region', { name: 'A question' }).getByRole('button')
    await expect(options).toHaveText([/^Column 2.*ARAINYWALK/, /^Column 1.*WETDOG/])
    await inspect('a question')
    await options.last().click()
    await expectBoards('WET DOG', 'HOT TOAST')
    await app.button('Swap').click()
    await expect(dialog.getByLabel('Column 2 holds')).toHaveValue('answer')
    await dialog.getByLabel('Column 1 holds').selectOption('Answer')
    await expect(dialog.getByLabel('Column 2 holds')).toHaveValue('category')
    await expectBoards('WET DOG', 'HOT TOAST')
    await expect(leftOut).toHaveText([/^Line 3.*a word needs 20 tiles.*Counterrevolutionary$/])
    await inspect('a table')
    await app.button('Import 2 puzzles').click()
    await expect(header.getByRole('heading')).toHaveText('clues')
  })

  await test.step('a dropped file goes into a pack that is there, and its markup stays text', async () => {
    const rows = ['category,answer', `${MARKUP},<b>Odd</b>`, `${LONGEST_CATEGORY},Wet dog`, `Thing,${MARKUP}${MARKUP}`]
    // A real tag would come off.
    await drop('Drop to import', 'more.csv', rows.join('\n').replaceAll('<', '&lt;'))
    await expect(dialog.locator('figcaption')).toHaveText([MARKUP, LONGEST_CATEGORY])
    await expect(leftOut).toContainText([MARKUP])
    await expect(page.locator('img[src=x], b')).toHaveCount(0)
    await dialog.getByLabel('Into').selectOption({ label: 'clues' })
    await app.button('Import 2 puzzles').click()
    await expect(page.locator('.toast')).toContainText('Imported 1 puzzle into clues. It had 1 already.')
    await expectAnswers('WET DOG', 'HOT TOAST', '<B>ODD</B>')
  })

  await test.step('a prize file goes into a show', async () => {
    await drop('Drop to import', 'prizes.json', JSON.stringify({ prizes: [{ name: 'Toffee tin', value: 40 }] }))
    await expect(dialog.getByRole('listitem').filter({ hasText: 'Toffee tin' })).toContainText('$40')
    await app.button('Import').click()
    await expect(page.locator('.toast')).toContainText('Imported the prizes into My show.')
    await expect(page.getByRole('tab', { name: 'Prizes' })).toBeVisible()
  })
})

test('the host maps a list with marks of its own, and its hints reach the editor', async ({ app }) => {
  await app.launch()
  const { page, dialog, field, rows, expectBoards, inspect } = libraryOf(app)
  await app.button('Library').click()
  const list = 'Ma\xb3y+kot or Pets or It purrs\nDu\xbfy+pies or Pets or It barks'
  await app.pickFile('Import a file…', 'pets.txt', Buffer.from(list, 'latin1'))
  await dialog.getByLabel('Separator', { exact: true }).selectOption('Other…')
  await page.keyboard.type(' or ')
  await expect(dialog.getByLabel('Column 3 holds')).toBeVisible()
  await dialog.getByLabel('Column 1 holds').selectOption('Answer')
  if (!(await dialog.getByLabel('Encoding').isVisible())) await dialog.getByText('More ways to read it').click()
  await dialog.getByLabel('Encoding').selectOption('windows-1250')
  await expect(field('Row break text')).toHaveValue('+')
  await dialog.getByLabel('Column 3 holds').selectOption('Hint')
  await expectBoards('MAŁY / KOT', 'DUŻY / PIES')
  await inspect('a mapped list')
  await app.button('Import 2 puzzles').click()

  await rows.first().click()
  await expect(field('Hint')).toHaveValue('It purrs')
  await field('Note').fill('Ask who has one')
  await inspect('a hint and a note')
  await page.keyboard.press('Enter')
  await rows.last().click()
  await expect(field('Hint')).toHaveValue('It barks')
  await rows.first().click()
  await expect(field('Note')).toHaveValue('Ask who has one')
})

test("a sealed import's answers reach neither the console's page nor its messages", async ({ app }) => {
  await app.launch()
  const { page, dialog, header, shelf, field, drop, paste, inspect } = libraryOf(app)
  const SECRETS = /quokka|zeppelin|xylophon|marzipan/i
  await page.evaluate(() => {
    window.seen = []
    window.desk.subscribe((message) => window.seen.push(JSON.stringify(message)))
    const note = () =>
      window.seen.push(document.body.innerHTML, ...[...document.querySelectorAll('textarea')].map(({ value }) => value))
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true })
  })
  const answersOnRequest = () =>
    page.evaluate(async () => {
      const page = { offset: 0, limit: 500 }
      const queries = [{ type: 'import-puzzles' }, { type: 'import-problems' }, { type: 'puzzles', filter: {} }]
      return JSON.stringify(await Promise.all(queries.map((query) => window.desk.ask({ ...query, ...page }))))
    })

  await drop(
    'Drop to import sealed',
    'secret.csv',
    'Thing,Quokka grin\nThing,Blue zeppelin\nThing,Xylophonicallyish din',
  )
  await expect(dialog).toContainText('2 puzzles ready')
  await expect(dialog.getByRole('list', { name: 'Rows left out' })).toContainText('Line 3')
  await dialog.getByRole('checkbox', { name: /^Sealed/ }).click()
  await app.button('Keep sealed').click()
  await expect(dialog.getByRole('checkbox', { name: /^Sealed/ })).toBeChecked()
  expect(await answersOnRequest()).not.toMatch(SECRETS)
  await app.button('Import 2 puzzles').click()
  await expect(header).toContainText('Sealed · 2 puzzles')
  await inspect('a sealed pack')

  await app.button('Paste a list').click()
  await dialog.getByRole('checkbox', { name: /^Sealed/ }).click()
  await expect(dialog).toContainText('to paste unseen')
  await paste('Marzipan mice')
  await dialog.getByLabel('Into').selectOption({ label: 'secret' })
  await app.button('Import 1 puzzle').click()
  await expect(header).toContainText('Sealed · 3 puzzles')
  await shelf.getByRole('button', { name: /^All puzzles/ }).click()
  await expect(page.getByRole('listbox', { name: 'Puzzles' })).toBeVisible()

  expect(await answersOnRequest()).not.toMatch(SECRETS)
  const seen = await page.evaluate(() => window.seen.join('\n'))
  expect(seen).toContain('"file":"secret.csv"')
  expect(seen).toContain('2 puzzles ready')
  expect(seen.match(SECRETS)).toBeNull()

  // What was typed in the open is hidden once it is sealed.
  await app.button('Paste a list').click()
  await field('Your list').fill('Marzipan frogs')
  await dialog.getByRole('checkbox', { name: /^Sealed/ }).click()
  await expect(dialog).toContainText('1 puzzle ready')
  await expect(field('Your list')).toHaveCount(0)
  expect(await page.content()).not.toMatch(SECRETS)
})

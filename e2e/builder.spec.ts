import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { textFaults } from './pictures/text-faults'
import { seriousFaults } from './support/axe'
import { expect, test, UNWATCHED, Wheelhouse } from './support/wheelhouse'

test.use(UNWATCHED)

const TABS = ['Rundown', 'Puzzles', 'Rules', 'Wheels', 'Prizes', 'Words']
const SMALLEST = { width: 1000, height: 620 }
const MARKUP = '<img src=x onerror=alert(1)><b>Hi</b>'

/** The builder, as a host handles it. */
function builderOf(app) {
  const page = app.console
  const segments = page.getByRole('listbox', { name: 'Segments' })
  const field = (name) => page.getByRole('textbox', { name, exact: true })
  return {
    page,
    segments,
    field,
    findings: page.getByRole('list', { name: 'Show check' }),
    wedges: page.getByRole('listbox', { name: 'Wedges' }),
    segment: (name) => segments.getByRole('option', { name }),
    tab: (name) => page.getByRole('tab', { name }).click(),
    expectOrder: (...names) => expect(segments.locator('.name')).toHaveText(names),
    async build(template) {
      await app.button('Show builder').click()
      await app.button(template).click()
      await expect(segments).toBeFocused()
    },
    async set(name, text) {
      await field(name).fill(text)
      await field(name).press('Enter')
    },
    async pin(segment, answer) {
      await segments.getByRole('option', { name: segment }).click()
      await app.button('Type one…').click()
      await field('Answer').fill(answer)
      await page.keyboard.press('Enter')
      await expect(page.getByRole('dialog')).toBeHidden()
    },
    async start(button) {
      await app.button(button).click()
      for (const [seat, name] of ['Ann', 'Bo', 'Cy'].entries()) await field(`Contestant ${seat + 1}`).fill(name)
      await page.getByRole('button', { name: /^Start (show|rehearsal)/ }).click()
      await expect(app.heading).toHaveText('Title card')
    },
    async save(button, name) {
      const filePath = join(app.dataDir, name)
      await app.electron.evaluate(
        ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ filePath })),
        filePath,
      )
      await app.button(button).click()
      await expect(page.getByRole('status').filter({ hasText: `as ${name}.` })).toBeVisible()
      return readFileSync(filePath)
    },
    /** The next cue sheet's words, as the page that was printed holds them. */
    async cueSheet(name) {
      await app.electron.evaluate(({ app }) => {
        const read = (url) => (globalThis.printed = process.getBuiltinModule('fs').readFileSync(new URL(url), 'utf8'))
        app.once('web-contents-created', (_, page) => page.once('did-navigate', (_, url) => read(url)))
      })
      const pdf = await this.save('Cue sheet (PDF)', name)
      return { pdf: pdf.toString('latin1'), source: await app.electron.evaluate(() => globalThis.printed) }
    },
  }
}

test('a show that is built for sweets is the show that the room sees', async ({ app }) => {
  await app.launch()
  const { page, segments, segment, field, wedges, findings, ...builder } = builderOf(app)
  const { keyboard } = page
  await builder.build('10 minutes')

  await test.step('the rundown, by mouse and by keys, with undo', async () => {
    await builder.expectOrder('Title card', 'Toss-up', 'Round 1', 'Bonus round', 'Finale')
    await app.button('Add Break').click()
    await app.button('Add Interviews').click()
    await segments.press('Shift+ArrowDown')
    await builder.expectOrder('Title card', 'Toss-up', 'Break', 'Round 1', 'Interviews', 'Bonus round', 'Finale')
    await segment('Round 1').dragTo(segment('Title card'))
    await builder.expectOrder('Title card', 'Round 1', 'Toss-up', 'Break', 'Interviews', 'Bonus round', 'Finale')
    await keyboard.press('Control+z')
    await builder.expectOrder('Title card', 'Toss-up', 'Break', 'Round 1', 'Interviews', 'Bonus round', 'Finale')
    await keyboard.press('ArrowDown')
    await keyboard.press('Delete')
    await builder.expectOrder('Title card', 'Toss-up', 'Break', 'Round 1', 'Bonus round', 'Finale')
    await builder.pin('Round 1', 'happy birthday\ngran')
    await expect(segment('Round 1')).toContainText('HAPPY BIRTHDAY GRAN')
  })

  await test.step('nothing that is typed is lost', async () => {
    await segment('Toss-up').click()
    await builder.set('Worth', '12.5')
    await expect(page.getByRole('alert')).toHaveText('Money is a whole number.')
    await expect(field('Worth')).toHaveValue('12.5')
    await expect(segment('Toss-up')).toContainText('$1,000')
    await field('Worth').fill('1200')
    await segment('Break').click()
    await expect(segment('Toss-up')).toContainText('$1,200')

    await builder.set('Name', 'T'.repeat(41))
    await expect(page.getByRole('alert')).toHaveText('A name has at most 40 characters.')
    await expect(field('Name')).toHaveValue('T'.repeat(41))
    await builder.set('Name', 'Tea')
    await expect(segment('Tea')).toBeVisible()
    await keyboard.press('Control+z')
    await expect(field('Name')).toHaveValue('Break')
  })

  await test.step('prizes, rules and a wheel', async () => {
    await builder.tab('Prizes')
    await app.button('Play for sweets').click()
    await builder.set('Title on the board', MARKUP)
    await builder.tab('Rules')
    await builder.set('Price of a vowel', '4')
    await page.getByRole('switch', { name: 'Bankrupt' }).uncheck()
    await builder.tab('Wheels')
    await expect(wedges.getByRole('option', { name: 'Bankrupt' })).toHaveCount(0)
    await wedges.focus()
    await keyboard.type('31\n')
    await keyboard.press('ArrowRight')
    await expect(wedges.getByRole('option').first()).toHaveAccessibleName('Wedge 1: 31 sweets')
    await expect(wedges.getByRole('option', { selected: true })).toHaveAccessibleName('Wedge 2: Wild')
  })

  await test.step('a rehearsal marks nothing as played', async () => {
    await builder.start('Rehearse')
    await app.jumpTo('Round 1')
    await app.keys('Space')
    await expect(app.puzzle).toHaveAccessibleName('Puzzle: _____ ________ ____')
    await app.keys('Enter', 'y')
    await app.button('Home').click()
    await app.button('Show builder').click()
    await app.button('Open 10-minute show').click()
    await expect(findings).toHaveText('Checked, and ready to play.')
  })

  await test.step('live', async () => {
    await builder.start('Go live')
    await expect(app.board.locator('[data-scene]')).toContainText(MARKUP)
    await expect(app.board.locator('img[src=x]')).toHaveCount(0)
    await app.keys('Space', 'Space', 'Space', '1', 'y')
    await expect(app.podium('Ann')).toContainText('12 sweets')
    await app.jumpTo('Round 1')
    await app.keys('Space')
    await expect(app.board.locator('[data-wheel-disc]').first()).toContainText('WILD')
    await expect(app.board.locator('[data-wheel-disc]').first()).not.toContainText('BANKRUPT')
    await app.landOn('31 sweets')
    await app.keys('p')
    await expect(app.podium('Ann')).toContainText('62 sweets')
    await app.keys('a')
    await expect(app.podium('Ann')).toContainText('58 sweets')
    await expect(app.puzzle).toHaveAccessibleName('Puzzle: _APP_ ______A_ __A_')
    await app.keys('Enter', 'y')
    await app.button('Home').click()
    await app.button('Show builder').click()
    await app.button('Open 10-minute show').click()
    await expect(findings).toHaveText('The puzzle pinned to Round 1 has been played before.')
  })
})

test('the check names what would fail, leads to it, and holds the show back', async ({ app }) => {
  await app.launch(...app.pack('Thing,TOP HAT', 'Thing,WALKING STICK'))
  const { page, wedges, findings, field, ...builder } = builderOf(app)
  const finding = (name) => findings.getByRole('button', { name })
  await builder.build('30 minutes')
  await expect(finding('Too few puzzles: the show draws 6 puzzles and has only 2')).toBeVisible()

  await builder.tab('Wheels')
  await page.getByRole('radio', { name: 'Round 2 wheel' }).check()
  for (const name of await wedges.getByRole('option').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))) {
    await wedges.focus()
    if (name.includes('$')) await page.keyboard.type('0\n')
    await page.keyboard.press('ArrowRight')
  }
  await builder.tab('Prizes')
  await app.button('Remove envelope 1').click()
  await builder.tab('Puzzles')
  await page.getByRole('checkbox', { checked: true }).click()
  await expect(findings.getByRole('button')).toHaveText([
    'The wheel for Round 2 has no cash. Give it a wedge that pays.',
    'The bonus wheel holds 24 envelopes, and there are 12.',
    'There are no puzzles to draw. Choose a pack that has some.',
  ])
  for (const name of ['Go live', 'Rehearse']) {
    await app.button(name).press('Enter')
    await expect(page.getByRole('alert')).toContainText('cannot start yet. The wheel for Round 2 has no cash.')
  }

  await finding('envelopes').click()
  await expect(field('Envelope 1')).toBeFocused()
  await app.button('Add an envelope').click()
  await finding('no cash').click()
  await expect(page.getByRole('radio', { name: 'Round 2 wheel' })).toBeChecked()
  await page.keyboard.type('500\n')
  await finding('no puzzles').click()
  await page.getByRole('checkbox', { name: 'Kids' }).check()
  await expect(findings).toHaveText('Checked, and ready to play.')
  await expect(app.button('Go live')).toBeEnabled()
})

test('a show file brings its own puzzles to another computer, where a seal hides its pin', async ({ app }) => {
  const OWN = ['AUNT MAUD DANCES', 'OUR LEAKY CANOE', 'BURNT TOAST AGAIN']
  const PIN = 'WELCOME HOME ZOLTAN'
  async function pasteList(host, lines, { sealed = false } = {}) {
    const dialog = host.console.getByRole('dialog')
    await builderOf(host).tab('Puzzles')
    await host.button('Paste a list').click()
    await dialog.getByLabel('Your list').fill(lines.join('\n'))
    const finish = dialog.getByRole('button', { name: `Import ${lines.length} puzzles` })
    await expect(finish).toBeVisible()
    if (sealed) {
      await dialog.getByRole('checkbox', { name: 'Sealed' }).click()
      await expect(dialog).toContainText('Your list is hidden')
    }
    await dialog.getByLabel('Name of the new pack').fill(sealed ? 'Secrets' : 'Family')
    await finish.click()
    await expect(dialog).toBeHidden()
  }

  await app.launch()
  const here = builderOf(app)
  await here.build('10 minutes')
  await here.pin('Round 1', PIN)
  await pasteList(app, OWN)
  await expect(here.page.getByRole('checkbox', { checked: true })).toHaveAccessibleName(/^Family/)
  const file = await here.save('Save as a show file…', 'party.wheelhouse')
  await app.quit()

  const other = new Wheelhouse(join(app.dataDir, 'other-computer'))
  other.errors = app.errors
  other.economies = app.economies
  mkdirSync(other.dataDir)
  try {
    await other.launch()
    const there = builderOf(other)
    await other.button('Show builder').click()
    await other.pickFile('Open a show file…', 'party.wheelhouse', file)
    await other.button('Open this show').click()
    await expect(there.segment('Round 1')).toContainText(PIN)
    await there.start('Go live')
    await other.keys('Space', 'Space')
    await expect(other.answer).toHaveAccessibleName(new RegExp(OWN.join('|')))
    await other.jumpTo('Round 1')
    await expect(other.answer).toHaveAccessibleName(`Answer: ${PIN}`)
    await other.button('Home').click()
    await other.button('Show builder').click()
    await other.button('Open 10-minute show').click()

    await pasteList(other, [PIN, 'A SECOND SECRET'], { sealed: true })
    const secrets = there.page.getByRole('checkbox', { name: 'Secrets' })
    await expect(secrets).toBeChecked()
    for (const isDrawnFrom of [true, false]) {
      await there.tab('Puzzles')
      await secrets.setChecked(isDrawnFrom)
      await there.tab('Rundown')
      await there.segment('Round 1').click()
      const { source } = await there.cueSheet(`sealed-${isDrawnFrom}.pdf`)
      expect(source).toContain('Pinned, and sealed.')
      expect(source).not.toMatch(/ZOLTAN|SECOND SECRET/)
      await expect(there.segment('Round 1')).toContainText('Pinned, and sealed')
      expect(await there.page.content()).not.toMatch(/ZOLTAN|SECOND SECRET/)
    }
  } finally {
    await other.quit()
  }
})

test('every part of the builder is readable and named, even in a small window with long names', async ({ app }) => {
  await app.launch()
  const { page, segment, ...builder } = builderOf(app)
  async function inspect(where) {
    // A toast lies over text on purpose, and may have gone by itself.
    await app.button('Dismiss').evaluateAll((buttons) => buttons.forEach((button) => button.click()))
    expect.soft(await page.evaluate(textFaults), where).toEqual([])
    expect.soft(await seriousFaults(page), where).toEqual([])
    await expect(page.locator('img[src=x]')).toHaveCount(0)
  }

  await page.setViewportSize(SMALLEST)
  await builder.build('Full show')
  await builder.set('Name of the show', MARKUP)
  await builder.pin('Round 1', 'the quick brown fox jumps over the lazy dog')
  await builder.set('Name', 'W'.repeat(40))
  await builder.tab('Wheels')
  await builder.set('Name of the wheel', MARKUP)
  await builder.tab('Prizes')
  await app.button('Play for sweets').click()
  await builder.set('Value of prize 1', '99999999')
  await app.button('Remove envelope 2').click()
  for (const tab of TABS) {
    await builder.tab(tab)
    await inspect(tab)
  }
  await builder.tab('Rundown')
  await expect(segment('WWW')).toContainText(MARKUP)
  for (const opener of ['Find one…', 'Edit…', 'Start again…']) {
    await app.button(opener).click()
    await expect(page.getByRole('dialog')).toContainText(/letters\.|About \d+ minutes/)
    await inspect(opener)
    await app.button('Close').click()
  }

  await page.setViewportSize({ width: 1280, height: 720 })
  for (const tab of TABS.toReversed()) {
    await builder.tab(tab)
    expect.soft(await page.evaluate(textFaults), `${tab}, wider`).toEqual([])
  }

  const { pdf, source } = await builder.cueSheet('cues.pdf')
  expect(pdf).toMatch(/^%PDF-[^]+\/Type \/Page\b[^]+%%EOF\s*$/)
  const printed = await page.evaluate((source) => {
    const answers = [...source.matchAll(/class="answer">(.*?)</g)].map(([, text]) => text)
    return answers.map((text) => new DOMParser().parseFromString(text, 'text/html').body.textContent)
  }, source)
  expect(printed).toHaveLength(8)
  await expect(page.locator('[role=option] .pin')).toHaveText(printed)
  expect(source).toContain('<h1>&lt;img')

  await app.button('All shows').click()
  await expect(app.button(`Open ${MARKUP}`)).toBeVisible()
  await inspect('the shelf')
  await app.button('Home').click()
  await expect(app.button('New show')).toBeVisible()
})

test('a Steal and a Custom wedge go from the builder to the board', async ({ app }) => {
  await app.launch()
  const { page, wedges, ...builder } = builderOf(app)
  await builder.build('10 minutes')
  await builder.tab('Wheels')
  for (const name of ['Steal', 'Custom']) {
    await wedges.press('ArrowRight')
    await page.getByRole('radio', { name }).check()
    await app.button('Switch it on').click()
  }
  await builder.set('Words', 'W'.repeat(25))
  await expect(page.getByRole('alert')).toHaveText('A Custom wedge has at most 24 characters.')
  await builder.set('Words', '<b>Hop</b> on one leg')
  await builder.set('Cash', '300')
  await expect(wedges.getByRole('option', { selected: true })).toHaveAccessibleName('Wedge 3: <b>Hop</b> on one leg')

  await builder.start('Rehearse')
  await app.jumpTo('Round 1')
  await app.keys('Space')
  await expect(app.board.locator('[data-wheel-disc]').first()).toContainText(/S\s*T\s*E\s*A\s*L\s*<B>HOP<\/B>/)
  await app.button('Physical wheel').click()
  await app.button('<b>Hop</b> on one leg').click()
  await expect(app.board.getByText('<b>Hop</b> on one leg! Then $300 for each consonant.').first()).toBeVisible()
})

test('Everyone plays is added with a worth and a pinned puzzle, and asks for guests', async ({ app }) => {
  await app.launch()
  const { segment, ...builder } = builderOf(app)
  await builder.build('10 minutes')
  await app.button('Add Everyone plays').click()
  await builder.set('Worth', '750')
  await expect(segment('Everyone plays')).toContainText('Up to $750')
  await builder.pin('Everyone plays', 'all together now')

  await builder.start('Rehearse')
  await expect(app.button('Turn on play-along')).toBeVisible()
  await app.jumpTo('Everyone plays')
  await expect(app.heading).toContainText('$750')
  await expect(app.answer).toHaveAccessibleName(/ALL TOGETHER NOW/)
})

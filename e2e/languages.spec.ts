import { textFaults } from './pictures/text-faults'
import { seriousFaults } from './support/axe'
import { expect, test, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

test("a Spanish system is offered Spanish, and a built show speaks German in the host's own words", async ({ app }) => {
  app.env = { LANGUAGE: 'es_MX:en', LANG: 'es_MX.UTF-8' }
  await app.launch()
  const page = app.console
  const language = page.getByRole('combobox', { name: 'Language' })
  const field = (name) => page.getByRole('textbox', { name, exact: true })
  const ticked = page.getByRole('group', { name: 'Packs to draw from' }).locator('label:has(:checked) strong')
  async function set(name, text) {
    await field(name).fill(text)
    await field(name).press('Enter')
  }

  await app.button('New show').click()
  await expect(language).toHaveValue('es')
  await expect(ticked).toHaveText(['Español'])
  await expect(page.getByText('Holidays')).toHaveCount(0)
  await language.selectOption('English')
  await expect(ticked).toHaveText(['General', 'Holidays', 'Kids', 'Office'])
  await expect(page.getByText('Polski', { exact: true })).toHaveCount(1)
  await app.button('Other languages').click()
  await expect(page.getByText('Polski', { exact: true })).toHaveCount(2)
  await app.button('Back').click()

  await app.button('Show builder').click()
  await app.button('10 minutes').click()
  await page.getByRole('tab', { name: 'Words' }).click()
  await language.selectOption('Deutsch')
  await expect(field('Bankrupt')).toHaveValue('Bankrott')
  await set('Bankrupt', 'Alles weg')

  // The check leads back to a bad line, even in a group that has been closed.
  const WELCOME = 'Welcome, everyone! Playing today: {names}.'
  await page.getByText('Welcome, breaks and finale').click()
  await set(WELCOME, 'Servus, {namen}!')
  await expect(field(WELCOME)).toHaveAccessibleDescription('There is no {namen} here. It can use {names}.')
  expect(await page.evaluate(textFaults)).toEqual([])
  expect(await seriousFaults(page)).toEqual([])
  await page.getByRole('tab', { name: 'Wheels' }).click()
  await expect(page.getByRole('option', { name: /Alles weg/ }).first()).toBeAttached()
  await page.getByRole('list', { name: 'Show check' }).getByText('Servus').click()
  await expect(field(WELCOME)).toBeFocused()
  await set(WELCOME, 'Servus, {names}!')

  await app.button('Go live').click()
  for (const [seat, name] of ['Ann', 'Bo'].entries()) await field(`Contestant ${seat + 1}`).fill(name)
  await page.getByRole('button', { name: /^Start show/ }).click()
  await expect(app.prompt).toContainText('Servus, Ann und Bo!')
  await app.jumpTo('Round 1')
  await app.keys('Space')
  await expect(app.board.locator('[data-wedge]', { hasText: 'ALLESWEG' }).first()).toBeAttached()
  await app.landOn('Alles weg')
  await expect(app.board.getByRole('status')).toHaveText(/^Alles weg! Bo /)
  await expect(app.podium('Ann')).toContainText('0 €')
})

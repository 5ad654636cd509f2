import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, THREE, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

test('a host plays a sealed pack by typing solutions, and saves the results', async ({ app }) => {
  await app.launch(...THREE, '--sealed', ...app.pack('Food,Crème brûlée'))
  const solution = app.console.getByRole('textbox', { name: 'Their solution' })
  const answer = async (words) => {
    await expect(solution).toBeFocused()
    await app.console.keyboard.type(words)
    await app.keys('Enter')
  }

  await app.keys('Space', 'Space', 'Space', '2')
  await answer('creme caramel')
  await expect(app.board.getByRole('status')).toContainText('Bo')
  await app.jumpTo('Round 1')
  await app.clicks('Show the puzzle')
  await app.landOn('Prize')
  await app.keys('R', 'E')
  await expect(app.puzzle).toHaveAccessibleName('Puzzle: _RÈ_E _R__ÉE')
  await expect(app.answer).toHaveText(/^[^A-Z]*R\s*È\s*E\s*R\s*É\s*E[^A-Z]*$/)
  await app.keys('Enter')
  await answer('Creme brulee!')
  await expect(app.board.getByRole('status')).toContainText('Ann solves it')

  await app.clicks('End show')
  await app.button('Home').first().click()
  await app.button('Results').click()
  await expect(app.console.getByRole('row', { name: /^1 Ann/ })).toBeVisible()
  const path = join(app.dataDir, 'results.csv')
  await app.electron.evaluate(({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ filePath })), path)
  await app.button('Export as CSV…').click()
  await expect(app.console.getByText('Saved the results of 1 show as results.csv.')).toBeVisible()
  expect(readFileSync(path, 'utf8').split('\r\n')[1]).toMatch(/,Classic,Finished,1,Ann,\d+,1,./)
})

test('a Cyrillic pack is played from a Cyrillic keyboard', async ({ app }) => {
  await app.launch(...THREE, ...app.pack('Фраза,Доброе утро'))
  const strike = (key, code) => app.stepBy(() => app.console.locator('body').dispatchEvent('keydown', { key, code }))
  await app.jumpTo('Round 1')
  await app.clicks('Show the puzzle')
  const pad = app.console.getByRole('region', { name: 'Letters' })
  await expect(pad.getByRole('button', { name: /^[А-Я]/ })).toHaveCount(32)
  await app.landOn('Prize')
  await strike('т', 'KeyN')
  await expect(app.puzzle).toHaveAccessibleName('Puzzle: ______ _Т__')
  await app.keys('Enter')
  await strike('н', 'KeyY')
  await expect(app.puzzle).toHaveAccessibleName('Puzzle: ДОБРОЕ УТРО')
})

import { CONSOLE_SIZE, drawn, resize } from './pictures/camera'
import { textFaults } from './pictures/text-faults'
import { seriousFaults } from './support/axe'
import { expect, test, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

const figure = (page, name) => page.getByRole('group', { name, exact: true })

async function onBothWindows(app, check) {
  for (const page of [app.console, app.board]) await check(page)
}

const expectFigure = (app, name, text) =>
  onBothWindows(app, (page) => expect(figure(page, name)).toHaveText(name + text))

const expectPuzzle = (app, text) =>
  onBothWindows(app, (page) => expect(page.getByRole('img', { name: `Puzzle: ${text}`, exact: true })).toBeVisible())

async function expectFlawless(page, where) {
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()))
  await drawn(page)
  expect.soft(await page.evaluate(textFaults), where).toEqual([])
  expect.soft(await seriousFaults(page), where).toEqual([])
}

/** Keeps all that main sends to either window. Returns a way to read it. */
async function tap(app) {
  for (const role of ['console', 'board']) {
    await app.inMain(role, ({ webContents: { mainFrame } }) => {
      globalThis.traffic ??= []
      const send = mainFrame.send.bind(mainFrame)
      mainFrame.send = (...message) => globalThis.traffic.push(message) && send(...message)
    })
  }
  return () => app.electron.evaluate(() => JSON.stringify(globalThis.traffic))
}

test('Solo: a round won by keyboard, a kill, and a round from a DTA file lost by mouse', async ({ app }) => {
  const refusal = () => app.prompt.getByRole('alert')
  async function type(keys, role = 'console') {
    for (const key of keys) await app.key(key === ' ' ? 'Space' : key, role)
  }
  async function landed() {
    await expect(app.heading).toHaveText(/^Call a consonant for \$/)
    return Number((await app.heading.textContent()).replace(/\D/g, ''))
  }
  let total

  await test.step('won by keyboard', async () => {
    await app.launch('--seed', '7', ...app.pack('Thing,BIG TOP HAT'))
    await resize(app.console, CONSOLE_SIZE)
    const traffic = await tap(app)
    await app.button('Solo').click()
    await expect(app.heading).toHaveText('Ready to play?')
    await type(' t')
    await expect(refusal()).toHaveText('Spin first, and then call T.')
    await type('  ')
    const value = await landed()
    await type('7')
    await expect(refusal()).toHaveText('“7” is not a letter.')
    await type('to')
    await expectPuzzle(app, '___ TO_ __T')
    await type('  z', 'board')
    total = `$${(value * 2 - 100).toLocaleString('en')}`
    for (const [name, text] of Object.entries({
      'This round': total,
      'Turns left': '5',
      'Vowels left': '1',
      Missed: 'Z',
    }))
      await expectFigure(app, name, text)

    await type(['Enter', 'Enter'])
    await expect(refusal()).toHaveText('Fill in 6 more tiles first. Your attempt is not spent.')
    const sent = await traffic()
    expect(sent).toMatch(/"name":"solo"/)
    expect(new Set(sent.match(/(?<="character":")./g))).toEqual(new Set('TO'))
    expect(sent).not.toMatch(/BIG|HAT|"count"/)

    await type([...'big top hx', 'Backspace', ...'at'])
    await expect(app.board.locator('[data-pencilled]')).toHaveText([...'BIGPHA'])
    await expectFlawless(app.console, 'solving')
    await type(['Enter', 'Ctrl+M'])
    await expectPuzzle(app, 'BIG TOP HAT')
    await expect(app.board.getByText(`Solved! +${total}`)).toBeVisible()
    await expectFigure(app, 'Total', total)
    await expect(app.console.getByRole('banner')).toContainText('Muted')
    await expectFlawless(app.board, 'won')
  })

  await test.step('the scores survive a kill', async () => {
    await app.kill()
    await app.launch('--seed', '7')
    await app.skipSpins()
    await app.button('Solo').click()
    await expectFigure(app, 'Total', total)
    await expectFigure(app, 'Best round', total)
  })

  await test.step('lost by mouse', async () => {
    async function click(...names) {
      for (const name of names) await app.button(name).click()
    }
    await click('Change')
    await app.pickFile('Open a file…', 'SWAP.DTA', "5,THE,CAT'S,FANS\r\n")
    await click('Import 1 puzzle')
    await expect(app.console.getByRole('region', { name: 'Game' })).toContainText('SWAP')
    await click('Fewer turns', 'Start', 'Spin')
    await landed()
    await click('S')
    await expectPuzzle(app, "___ ___'S ___S")
    await expectFigure(app, 'Turns left', '5')
    await click('Solve', ...'THEBATFAN', 'Lock it in')
    await expectPuzzle(app, "THE CAT'S FANS")
    await expect(app.board.getByText("You said THE BAT'S FANS")).toBeVisible()
    await expectFigure(app, 'Total', total)
    await expectFlawless(app.console, 'lost')

    await click('Home')
    await expect(app.button('New show')).toBeVisible()
    await expect(app.board.locator('[data-scene]')).toHaveAttribute('data-scene', 'title')
  })
})

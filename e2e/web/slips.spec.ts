import { doubleSpace, doubleTap } from '../support/doubles'
import { expect, LAPTOP, PHONE, TABLET, test, THREE } from '../support/served'
import { UNWATCHED } from '../support/wheelhouse'

test.use(UNWATCHED)

async function openDesk(served, device) {
  const page = await served.open(served.links.host, { ...device, reducedMotion: 'reduce' })
  await expect(page.getByRole('main')).toBeVisible()
  const button = (name) => page.getByRole('button', { name, exact: true })
  /** The steps so far, latest first, once all that the page has sent has been carried out. */
  async function steps() {
    await page.evaluate(() => window.desk.send({ type: 'peek', on: false }))
    return (await served.state()).show.log.map(({ label }) => label)
  }
  return { page, button, steps, dialog: page.getByRole('dialog') }
}

const call = (letters) => [...letters].map((letter) => ({ type: 'call-letter', letter }))

test('a double tap is one step, whatever comes under the finger', async ({ served }) => {
  await served.start(...THREE, ...served.pack('Thing,TOP HAT AND TAILS'))
  const { page, button, steps, dialog } = await openDesk(served, TABLET)
  async function expectOneStep(name, label) {
    const before = await steps()
    await doubleTap(button(name))
    expect(await steps()).toEqual([label, ...before])
  }

  await served.command({ type: 'jump', segment: 4 }, 'show-puzzle')
  await expectOneStep('Pass turn', 'Pass the turn')
  await served.command('solve')
  await expectOneStep('Wrong', 'Wrong answer')
  await served.command({ type: 'correct-seat', seatId: 0, total: 5 }, { type: 'jump', segment: 13 }, 'skip-bonus-spin')
  await served.command('show-puzzle', 'give-letters', ...call('BCDA'), 'turn-picks', 'start-clock')
  await expectOneStep('They have a guess', 'Try to solve')
  await served.command({ type: 'judge', verdict: 'right' }, 'open-envelope')
  await expectOneStep('Next: Finale', 'On to Finale')

  // The finished show's rundown asks, and the second tap does not answer.
  await doubleTap(page.getByRole('navigation', { name: 'Rundown' }).getByRole('button', { name: 'Bonus round' }))
  await expect(dialog).toContainText('Play on in a finished show?')
  expect((await served.state()).show.isOver).toBe(true)
  await button('Play on').tap()
  await expect.poll(async () => (await steps())[0]).toBe('Jump to Bonus round')

  await served.command('leave-show', { type: 'open-game', game: 'solo' })
  const solo = (...moves) => served.command(...moves.map((move) => ({ type: 'solo', move })))
  await solo({ type: 'deal' }, { type: 'open-solution' }, ...[...'TOPHATANDTAILS'].map((key) => ({ type: 'key', key })))
  await doubleTap(button('Lock it in'))
  await page.evaluate(() => window.desk.send({ type: 'peek', on: false }))
  expect((await served.state()).board.scene.round.verdict).toMatchObject({ won: true })
})

test('on a phone the bench takes latecomers, a drag and a double tap, and one tap lets in one phone', async ({
  served,
}) => {
  await served.start('--teams', 'Al,Bo,Cy,Di,Ed/Flo')
  const { page, button, steps, dialog } = await openDesk(served, PHONE)
  await button('Players').tap()
  await button('Add a latecomer to Uroda').tap()
  await page.getByLabel("Latecomer's name").fill('A2, A3')
  await button('Add').tap()
  await expect.poll(steps).toEqual(['Add A3', 'Add A2'])

  const middleOf = async (name) => {
    const { x, y, width, height } = await button(name).boundingBox()
    return { x: x + width / 2, y: y + height / 2 }
  }
  await expect(dialog).toHaveCount(1)
  const [from, to] = [await middleOf('Di'), await middleOf('Bo')]
  const finger = await page.context().newCDPSession(page)
  for (const [index, share] of [0, 0.2, 0.6, 1].entries()) {
    const touchPoints = [{ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }]
    await finger.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints })
  }
  // A finger that lifts while it moves is a fling, and Chromium spends the next tap on stopping that.
  await page.waitForTimeout(200)
  await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await expect.poll(async () => (await steps())[0]).toBe('Bring Di on')

  await button('Line-up of Uroda').tap()
  await doubleTap(button('Remove Cy'))
  expect((await steps()).slice(0, 2)).toEqual(['Remove Cy', 'Bring Di on'])
  await page.reload()

  for (const name of ['Gus', 'Hal']) await served.askForSeat(name)
  await expect(button('1 more')).toBeVisible()
  await doubleTap(button('Approve'))
  expect((await steps()).slice(0, 2)).toEqual(['Add Gus', 'Remove Cy'])
})

test('a doubled Space keeps the puzzle private, and Enter in a dialog is the button that names it', async ({
  served,
}) => {
  await served.start(...THREE, ...served.pack('Thing,TOP HAT AND TAILS'))
  const { page, button, steps, dialog } = await openDesk(served, LAPTOP)
  await doubleSpace(page)
  expect(await steps()).toEqual(['On to Toss-up'])

  await served.command('show-puzzle', 'start-tiles')
  await button('Correct Ann').click()
  await expect.poll(async () => (await served.state()).show.paused).toBe(true)
  await expect(button('Paused')).toBeAttached()
  await page.getByRole('spinbutton', { name: 'Total' }).fill('')
  await page.keyboard.type('2500')
  await button('Give Gift').click()
  await expect(page.getByRole('spinbutton', { name: 'Total' })).toHaveValue('3500')
  await page.keyboard.press('Enter')
  await expect(dialog).toBeHidden()
  expect((await steps()).slice(0, 3)).toEqual(['Correct Ann', 'Give Ann a Gift token', 'Start the tiles'])
  expect((await served.state()).show.seats[0].total).toBe(3500)

  await served.command({ type: 'jump', segment: 4 }, 'show-puzzle')
  await button('Physical wheel').click()
  await button('Any amount plus 1000').click()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Next step' })).toContainText('Ann landed on $1,000')

  const asked = page.waitForEvent('dialog')
  await page.close({ runBeforeUnload: true })
  expect((await asked).type()).toBe('beforeunload')
})

test('set-up has everyone who was let in, or says why not, and a readmitted phone comes back', async ({ served }) => {
  await served.start()
  const { page, button } = await openDesk(served, LAPTOP)
  const names = () =>
    page.getByRole('textbox', { name: /^Contestant/ }).evaluateAll((all) => all.map(({ value }) => value))
  const join = async (name, key = name) => {
    const socket = await served.askForSeat(name, key)
    await served.approve(name)
    return socket
  }
  ;(await join('Asleep')).close()
  await expect.poll(async () => (await served.state()).network.devices.find(({ player }) => player).address).toBeNull()
  await button('New show').click()
  await join('Bob')
  await expect.poll(names).toEqual(['Asleep', 'Bob', ''])
  await join('Robert', 'Bob')
  await expect.poll(names).toEqual(['Asleep', 'Robert', ''])
  for (const name of 'CDEFGHIJKLM') await join(name)
  await expect(page.getByRole('main').getByRole('status')).toContainText('On a phone, but not in this show: M.')

  const phone = await served.open(served.links.buzzer, PHONE)
  await expect(phone.getByRole('heading', { name: 'Join the show' })).toBeVisible()
  const { id } = (await served.state()).network.devices.find(({ role, player }) => role === 'buzzer' && !player)
  await served.command({ type: 'remove-device', deviceId: id })
  await expect(phone.getByText('Phone removed')).toBeVisible()
  await served.command('readmit-devices')
  await expect(phone.getByRole('heading', { name: 'Join the show' })).toBeVisible()
})

test('nothing that the host has typed is lost to an export, a reload, a paste or an undo', async ({ served }) => {
  await served.start()
  await served.command({ type: 'new-pack', name: 'Ours' })
  const { packId } = (await served.state()).workshop.outcome
  await served.command({ type: 'put-puzzle', packId, puzzle: { category: 'Thing', answer: 'red kyte' } })
  const { page, button, dialog } = await openDesk(served, LAPTOP)
  const paste = (text) =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', text)
      const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true })
      if (document.activeElement.dispatchEvent(event)) document.execCommand('insertText', false, text)
    }, text)

  await button('Library').click()
  await page.getByRole('button', { name: /^Ours/ }).click()
  await page.getByText('RED KYTE').click()
  await page.getByRole('form', { name: 'Change this puzzle' }).getByLabel('Phrase').fill('red kite')
  await button('Export').click()
  const saving = page.waitForEvent('download')
  await page.getByRole('button', { name: /^CSV/ }).click()
  expect((await (await (await saving).createReadStream()).toArray()).join('')).toContain('RED KITE')

  await button('Seal').click()
  await expect(button('Unseal')).toBeVisible()
  await page.keyboard.press('Control+z')
  await button('Keep sealed').click()
  await expect(page.getByText('RED KITE')).toBeHidden()
  await page.keyboard.press('Control+z')
  await button('Unseal and show them').click()
  await expect(page.getByText('RED KITE')).toBeVisible()

  await button('Build a show').click()
  await page.getByRole('tab', { name: 'Prizes' }).click()
  await page.getByLabel('Title on the board').pressSequentially('Acme Ni')
  await page.reload()
  await expect(page.getByLabel('Title on the board')).toBeFocused()
  await page.keyboard.type('ght')
  await expect(page.getByLabel('Title on the board')).toHaveValue('Acme Night')

  await button('Go live').click()
  await page.keyboard.type('Ann')
  await paste('Who ate my sandwich\nGrandma knows best')
  await expect(page.getByLabel('Your list')).toHaveValue(/Grandma/)
  await page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  await expect(page.getByLabel('Contestant 1', { exact: true })).toHaveValue('Ann')
  await served.command({ type: 'import-text', text: '', sealed: false })
  await button('Bring back my list').click()
  await expect(page.getByLabel('Your list')).toHaveValue(/Grandma/)
  await page.keyboard.press('Escape')

  await button('Settings').click()
  await button('Look').click()
  await page.getByLabel('Title').fill('A')
  await page.keyboard.press('Backspace')
  await expect.poll(async () => (await served.state()).board.look.title).toBe('Wheelhouse')
})

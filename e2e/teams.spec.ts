import { BOARD_SIZES, CONSOLE_SIZE, resize } from './pictures/camera'
import { Remote } from './pictures/remote'
import { textFaults } from './pictures/text-faults'
import { settle } from './pictures/time'
import { seriousFaults } from './support/axe'
import { expect, test, UNPAINTED } from './support/wheelhouse'

test.use(UNPAINTED)

const PACK = ['Phrase,BETTER LATE THAN NEVER', 'Phrase,THE MORE THE BETTER']

const column = (page, team) => page.getByRole('list', { name: `${team} on stage` })
const plate = (app, name) => app.board.getByRole('listitem', { name: new RegExp(`^${name},`) })

/** By where the names are drawn on the board, from the top. */
function expectStage(app, team, names) {
  const fromTheTop = (items) =>
    items
      .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
      .map((item) => item.ariaLabel.split(',')[0])
  const standing = async () => {
    await settle(app.board)
    return column(app.board, team).getByRole('listitem').evaluateAll(fromTheTop)
  }
  return expect.poll(standing, { intervals: [50] }).toEqual(names)
}

/** Returns a function that lists the properties that have begun a transition on the board since it was last called. */
async function watchMotion(app) {
  await app.board.evaluate(() => {
    window.moving = []
    addEventListener('transitionrun', ({ propertyName }) => window.moving.push(propertyName))
  })
  return () => app.board.evaluate(() => [...new Set(window.moving.splice(0))].sort())
}

async function paste(field, text) {
  await field.evaluate((input, text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }))
  }, text)
}

async function openTeamSetup(app) {
  await app.button('New show').click()
  await app.console.getByRole('radio', { name: 'Teams' }).check()
}

test('two teams are set up, buzz by place, rotate, are moved about, and survive a kill', async ({ app }) => {
  await app.launch('--seed', '7', ...app.pack(...PACK))

  await test.step('set-up, by typing, pasting and moving someone over', async () => {
    await openTeamSetup(app)
    await app.console.keyboard.type('Ann\nBo\nCy\nDi\n\n')
    await expect(app.console.getByLabel('Add to the purple team')).toBeFocused()
    await paste(app.console.getByLabel('Add to the purple team'), 'Ed\nFlo\nGus')
    await app.button('Move Ed to the other team').click()
    await app.button('Shuffle and deal evenly').click()
    await expect(app.console.getByLabel(/^Purple member/)).toHaveCount(3)
    await app.button('Put back').click()
    await expect(app.button('Buzzer for Turpis, middle place, Gus: 5')).toBeVisible()
    await app.button('Start show').click()
    await expectStage(app, 'Uroda', ['Ann', 'Bo', 'Cy'])
    await expectStage(app, 'Turpis', ['Flo', 'Gus'])
    await expect(app.board.getByRole('img', { name: '2 on the bench' })).toBeVisible()
    const [gold, purple] = await Promise.all(['Ann', 'Flo'].map((name) => plate(app, name).boundingBox()))
    expect(gold.x + gold.width).toBeLessThan(purple.x)
  })

  await test.step('a toss-up, where one wrong answer locks out a team', async () => {
    await app.keys('Space', 'Space', 'Space', '5')
    await expect(app.heading).toHaveText('Gus buzzed for Turpis')
    await expect(plate(app, 'Gus')).toHaveAttribute('data-role', 'buzzed')
    await app.keys('n')
    await expect(app.podium('Turpis')).toHaveAttribute('data-status', 'locked-out')
    await app.key('4')
    await app.keys('3')
    await expect(app.heading).toHaveText('Cy buzzed for Uroda')
    await app.keys('y')
  })

  await test.step('a round, where a miss rotates the line-up, and undo rotates it back', async () => {
    await app.jumpTo('Round 1')
    await app.keys('Space')
    await expect(plate(app, 'Ann')).toHaveAttribute('data-role', 'up')
    await app.landOn('Wild')
    const motion = await watchMotion(app)
    await app.keys('z')
    await expect(plate(app, 'Ann')).toHaveCount(0)
    expect(await motion()).toEqual(['opacity', 'scale', 'translate'])
    await expect(app.board.getByRole('status')).toHaveText('No Z. Flo is up for Turpis.')
    await expectStage(app, 'Uroda', ['Bo', 'Cy', 'Di'])
    await expect(plate(app, 'Bo')).toHaveAttribute('data-role', 'next')
    await app.keys('Ctrl+Z')
    await expectStage(app, 'Uroda', ['Ann', 'Bo', 'Cy'])
    expect(await motion()).toEqual([])
    await app.keys('t')
  })

  await test.step('keys, buttons and drags move members, but never across', async () => {
    const place = (team, row) => column(app.console, team).getByRole('listitem').nth(row)
    // A letter clears the pick, even one that the round refuses.
    for (const key of ['Left', 'z']) await app.key(key)
    await expect(app.prompt.getByRole('alert')).toHaveText('They must spin before they call a consonant.')
    await app.key('Up')
    await expect(app.prompt.getByRole('alert')).toHaveText('Pick a member first, with ← or →.')
    for (const key of ['Left', 'Left']) await app.key(key)
    await app.keys('Up')
    await expect(app.heading).toHaveText("Bo's turn for Uroda")
    await app.key('Up')
    await expect(app.prompt.getByRole('alert')).toHaveText('There is no place on the stage that way.')
    await app.stepBy(() => app.key('Down', 'board'))
    await app.clicks('Move Gus down')
    await app.stepBy(() => app.button('Cy').dragTo(place('Uroda', 0)))
    await app.stepBy(() => app.button('Ed').dragTo(place('Uroda', 1)))
    await app.button('Cy').dragTo(place('Turpis', 1))
    await expect(app.prompt.getByRole('alert')).toHaveText('Nobody crosses to the other team.')
    await expectStage(app, 'Uroda', ['Cy', 'Ed', 'Ann'])
    await expectStage(app, 'Turpis', ['Flo', 'Gus'])
  })

  await test.step('a latecomer joins the bench, and comes on from the line-up', async () => {
    await app.button('Add a latecomer to Turpis').click()
    await app.stepBy(() => app.console.keyboard.type('Hal\n'))
    await app.button('Line-up of Turpis').click()
    await app.clicks('Put Hal in the middle place')
    await app.console.getByLabel('Name of Hal').fill('Hallie')
    await app.stepBy(() => app.console.keyboard.press('Enter'))
    await app.button('Close').click()
    await app.keys('Ctrl+T')
  })

  await test.step('after a kill everyone is where they were, and undo still works', async () => {
    await app.kill()
    await app.launch()
    await expect(app.heading).toHaveText("Flo's turn for Turpis")
    await expectStage(app, 'Uroda', ['Ed', 'Ann', 'Di'])
    await expectStage(app, 'Turpis', ['Flo', 'Hallie', 'Gus'])
    await app.keys('Ctrl+Z', 'Enter', 'y')
    await expect(app.heading).toHaveText('Cy solved it for Uroda')
  })
})

test('with a full room and the worst names, no text is at fault and axe finds nothing serious', async ({ app }) => {
  const widest = (start) => start.padEnd(24, 'W')
  const faults = []
  async function inspect(where, roles, { axe = false } = {}) {
    for (const role of roles) {
      await settle(app[role])
      faults.push(...(await app[role].evaluate(textFaults)).map((fault) => `${where}, ${role}, ${fault}`))
      if (axe) faults.push(...(await seriousFaults(app[role])).map((fault) => `${where}, ${role}, ${fault}`))
    }
  }

  await app.launch('--seed', '7', ...app.pack(...PACK))
  const remote = await Remote.connect(app)
  await resize(app.console, CONSOLE_SIZE)
  await resize(app.board, BOARD_SIZES.at(-1))
  await openTeamSetup(app)
  for (const colour of ['gold', 'purple']) {
    const members = Array.from({ length: 33 }, (_, index) => widest(index % 2 ? `Ågot Đặng ${index} ` : `${index}`))
    await app.console.getByLabel(`${colour} team's name`).fill(widest(colour))
    await paste(app.console.getByLabel(`Add to the ${colour} team`), members.join('\n'))
  }
  await app.button('Check buzzers').click()
  await inspect('set-up', ['console'], { axe: true })
  await inspect('buzzer check', ['board'])
  await app.button('Start show').click()
  await expect(app.heading).toHaveText('Title card')

  for (const type of ['go-on', 'show-puzzle', 'start-tiles']) await remote.step(type)
  await remote.step('buzz', { seatId: 1, row: 2 })
  await inspect('buzz', ['console', 'board'])
  await remote.step('judge', { verdict: 'right' })
  await remote.step('go-on')
  await inspect('interview', ['console', 'board'])
  await remote.jumpTo('Round 1')
  await remote.step('show-puzzle')
  await remote.landOn(900)
  await inspect('round', ['console', 'board'], { axe: true })
  await app.button(`Line-up of ${widest('gold')}`).click()
  await inspect('line-up', ['console'], { axe: true })
  await app.button('Close').click()
  await remote.step('skip')
  await remote.step('start-countdown', { seconds: 120 })
  await inspect('break', ['board'])
  await remote.jumpTo('Bonus round')
  await inspect('bonus round', ['console'])
  await remote.step('end-show')
  await inspect('finale', ['board'])
  const roll = app.board.getByRole('group', { name: widest('gold') }).getByRole('listitem')
  await expect(roll).toHaveText([...Array(8).fill(/W$/), '+ 25 more'])
  expect(faults).toEqual([])
})

test('a list is dealt into twelve tables, which buzz, rotate and change in mid-show', async ({ app }) => {
  const faults = []
  async function inspect(role) {
    await settle(app[role])
    faults.push(...(await app[role].evaluate(textFaults)))
  }
  await app.launch('--seed', '7', ...app.pack(...PACK))
  const remote = await Remote.connect(app)
  await resize(app.console, CONSOLE_SIZE)
  const tables = app.console.getByRole('list', { name: 'Teams' }).getByRole('button')

  await openTeamSetup(app)
  const guests = Array.from({ length: 120 }, (_, index) => `Guest ${index} `.padEnd(24, 'W'))
  await paste(app.console.getByLabel('Add to the gold team'), guests.join('\n'))
  await app.console.getByLabel('Number of teams').selectOption('12')
  await app.button('Shuffle and deal evenly').click()
  await app.console
    .getByLabel(/^Move .* to another team/)
    .first()
    .selectOption('Table 12')
  const sizes = [9, ...Array(10).fill(10), 11]
  await expect(tables).toHaveText(sizes.map((size, index) => new RegExp(`Table ${index + 1}\\s*${size}\\s*$`)))
  await inspect('console')
  faults.push(...(await seriousFaults(app.console)))
  await app.button('Start show').click()
  await expect(app.heading).toHaveText('Title card')

  await app.keys('Space', 'Space', 'Space')
  await app.stepBy(() => app.key('='))
  await expect(app.podium('Table 12')).toHaveAttribute('data-status', 'buzzed')
  await app.keys('y', 'Space')
  await expect(app.board.getByRole('listitem')).toHaveCount(9)
  await inspect('board')

  await remote.refresh()
  await remote.jumpTo('Round 1')
  await remote.step('show-puzzle')
  await remote.giveTurn(1)
  const [first, , third] = remote.view.show.seats[1].team.bench.map(({ name }) => name)
  await expect(app.board.locator('[data-speaker]')).toContainText(first)
  await app.button('Correct Table 2').click()
  await app.button('Members (10)').click()
  await app.clicks(`Put ${third} first`)
  await app.button('Close').click()
  await expect(app.board.locator('[data-speaker]')).toContainText(third)
  await inspect('board')

  await app.button('Correct Table 2').click()
  await app.clicks('Remove from the show')
  await app.button('Add a team').click()
  await app.stepBy(() => app.console.keyboard.type('Latecomers\n'))
  await expect(app.podium('Latecomers')).toBeVisible()
  expect(faults).toEqual([])
})

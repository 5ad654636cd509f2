import { expect, test, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

// Whichever is drawn, it has two T's, one E and no Z, so the sums below hold.
const PUZZLES = [
  'Phrase,A STITCH SAVED',
  'Thing,BUTTON HOLE',
  'Thing,KITTEN PAWS',
  'Food,BUTTER DISH',
  'Place,COTTAGE DOOR',
  'Thing,BOTTLE CAP',
  'Event,LOTTERY WIN',
  'Thing,WOOLLY MITTENS',
]

test('a host runs a whole show by keyboard, from the home screen to a rematch', async ({ app }) => {
  test.setTimeout(240_000)
  const totals = async (...amounts) => {
    for (const [seat, name] of ['Ann', 'Bo', 'Cy'].entries())
      await expect(app.podium(name)).toContainText(amounts[seat])
  }
  const spinTo = async (heading) => {
    await app.keys('Space')
    await expect(app.heading).toHaveText(heading)
  }
  const tossUp = async (...answers) => {
    await app.keys('Space')
    await expect(app.puzzle).toHaveAccessibleName(/^Puzzle: [_ ]+$/)
    await app.keys('Space', ...answers)
  }

  await app.launch('--seed', '831', ...app.pack(...PUZZLES))
  await app.skipSpins()
  await expect(app.button('New show')).toBeFocused()
  await app.key('Enter')
  await expect(app.console.getByLabel('Contestant 1', { exact: true })).toBeFocused()
  await app.console.keyboard.type('Ann\nBo\nCy\n')
  await expect(app.heading).toHaveText('Title card')

  await test.step('toss-ups and interviews', async () => {
    await app.keys('Space')
    await tossUp('1', 'n')
    await expect(app.podium('Ann')).toHaveAttribute('data-status', 'locked-out')
    await app.keys('2', 'y')
    await expect(app.puzzle).not.toHaveAccessibleName(/_/)
    await totals('$0', '$1,000', '$0')
    await app.keys('Space', 'Space', 'Space')
    await expect(app.heading).toHaveText('Meet Cy')
    await app.keys('Space')
    await tossUp('3', 'y')
    await totals('$0', '$1,000', '$2,000')
  })

  await test.step('round 1, started by the winner of the first toss-up', async () => {
    await app.keys('Space', 'Space')
    await spinTo('Bo landed on $600')
    await app.keys('t')
    await expect(app.board.getByRole('status')).toContainText("2 T's × $600 = $1,200")
    await app.keys('e')
    await expect(app.podium('Bo')).toContainText('$950')
    await expect(app.puzzle).toHaveAccessibleName(/^Puzzle: [_ TE]+$/)
    await app.keys('Enter', 'y')
    await totals('$1,000', '$1,950', '$4,000')
  })

  await test.step('round 2, with a Bankrupt and a miss', async () => {
    await app.keys('Space', 'Space', 'Space')
    await expect(app.heading).toHaveText("Cy's turn")
    await spinTo("Ann's turn")
    await expect(app.board.getByRole('status')).toContainText('Bankrupt')
    await spinTo(/^Ann landed on/)
    await app.keys('z')
    await expect(app.heading).toHaveText("Bo's turn")
    await app.keys('Enter', 'y')
    await totals('$2,000', '$1,950', '$6,000')
  })

  await test.step('round 3, with a wrong solve', async () => {
    await app.keys('Space', 'Space', 'Space')
    await expect(app.heading).toHaveText("Ann's turn")
    await app.keys('Enter', 'n', 'Enter', 'Escape', 'Enter', 'y')
    await totals('$3,000', '$1,950', '$8,000')
  })

  await test.step('the last toss-up and the Final Spin', async () => {
    await app.keys('Space', 'Space')
    await tossUp('1', 'y')
    await app.keys('Space', 'Space')
    await spinTo("Ann's letter")
    await app.keys('z', 'Space', 't')
    await expect(app.board.getByRole('status')).toContainText("2 T's × $900 = $1,800")
    await app.keys('Enter', 'y')
    await totals('$7,000', '$3,750', '$10,000')
  })

  await test.step('the bonus round', async () => {
    await app.keys('Space', 'Space')
    await expect(app.heading).toHaveText('Cy plays the bonus round')
    await spinTo('Bonus round')
    await app.keys('Space', 'Space', 'c', 'd', 'h', 'o', 'Space')
    await app.afterAPause('Space')
    await app.keys('Enter', 'n', 'Enter', 'y')
    await app.keys('Space')
    await expect(app.heading).toHaveText('The envelope is sealed')
    await expect(app.board.locator('.podium')).toHaveText([/^Cy\$10,000/])
    await app.afterAPause('Space')
    await expect(app.board.locator('[data-scene=envelope]')).toContainText('$25,000')
  })

  await app.keys('Space', 'Space')
  await expect(app.prompt).toContainText('In third place, with $3,750: Bo!')
  await app.keys('Space')
  await expect(app.prompt).toContainText('In second place, with $7,000: Ann! And the title goes to…')
  await app.keys('Space')
  await expect(app.prompt).toContainText('Cy wins with $35,000')
  await expect(app.board.locator('[data-scene=finale]')).toBeVisible()
  await totals('$7,000', '$3,750', '$35,000')

  await app.key('Tab')
  await app.button('Rematch').press('Enter')
  await expect(app.heading).toHaveText('Title card')
  await expect(app.podium('Cy')).not.toContainText('35,000')
  expect(app.journals()).toHaveLength(2)
})

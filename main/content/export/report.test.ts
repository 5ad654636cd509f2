import { expect, test } from 'vitest'
import { assetOf, logo } from '../testing/media'
import { TestEditor } from '../testing/test-editor'

function fileFrom(app, command) {
  let file
  expect(app.app.router.dispatch(command, { page: 1, deliver: (handout) => (file = handout.file) })).toBeNull()
  return { ...file, words: file.text.replace(/<style>[^]*<\/style>|<[^>]*>/g, ' ').replace(/\s+/g, ' ') }
}

async function played(choice = {}, language = 'en') {
  const app = new TestEditor()
  const picture = await assetOf(app, 'picture', 'acme.svg', logo())
  const plan = app.planWith(undefined, (plan) => {
    Object.assign(plan.look, { title: 'Acme <b>&</b> Co', logo: picture, language })
    plan.awards = [{ name: 'A "big" hamper', value: 0 }]
    for (const [index, answer] of ['Coffee break', 'Open plan', 'Top secret'].entries())
      plan.rundown[index + 1].pin = { category: 'Work', answer }
  })
  app.goLive({ plan, ...choice }, ['<i>Ann', 'Bo'])
  app.runTossUp().play({ type: 'buzz', seatId: 1 }, { type: 'judge', verdict: 'right' }, 'go-on', 'show-puzzle')
  app.play({ type: 'set-turn', seatId: 0 }, { type: 'enter-cash', value: 900 }, { type: 'call-letter', letter: 'P' })
  app.play('solve', { type: 'judge', verdict: 'right' }, 'go-on', 'skip-bonus-spin', 'end-show')
  app.do('leave-show')
  return app
}

test('a report has the standings, the race, the puzzles and the prizes, with names as text', async () => {
  const { name, text, words } = fileFrom(await played(), { type: 'export-results', format: 'html' })
  expect(name).toMatch(/report\.html$/)
  expect(words).toContain('Standings 1 Bo Solved: 1 $3,000 2 &lt;i&gt;Ann Solved: 1 $1,800')
  expect(words).toContain('The puzzles 1 Toss-up COFFEE BREAK Work Bo 2 Round 1 OPEN PLAN Work &lt;i&gt;Ann Prizes')
  expect(words).toContain('Prizes to hand over Bo A &quot;big&quot; hamper')
  expect(text).not.toMatch(/<i>|<b>&<|TOP SECRET/)
  expect(text).toContain(`src="data:image/svg+xml;base64,${logo().toString('base64')}"`)

  // Ann has nothing after the toss-up, and both lines rise to their totals in proportion.
  const [ann, bo] = [...text.matchAll(/points="(.*?)"/g)].map(([, points]) =>
    points.split(' ').map((point) => Number(point.split(',')[1])),
  )
  expect(ann[1]).toBe(ann[0])
  expect((ann[0] - ann[2]) / (bo[0] - bo[2])).toBeCloseTo(1800 / 3000, 1)
  expect((bo[0] - bo[1]) / (bo[0] - bo[2])).toBeCloseTo(1000 / 3000, 1)
})

test('certificates are in the show’s language, one for each member of a team', async () => {
  const app = await played({ members: [['Al', 'Jo'], ['Cy']], names: ['Owls', 'Bears'] }, 'de')
  const { words } = fileFrom(app, { type: 'print-certificates' })
  expect(words.match(/Urkunde \w+ \w+ Platz \d/g)).toEqual([
    'Urkunde Cy Bears Platz 1',
    'Urkunde Al Owls Platz 2',
    'Urkunde Jo Owls Platz 2',
  ])
})

test('with no past show there is no report', () => {
  expect(new TestEditor().refusalOf('export-results', { format: 'html' })).toBe('There are no past shows yet.')
})

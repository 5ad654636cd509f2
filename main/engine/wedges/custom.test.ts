import { wedgeSchema } from '@shared/show-parts'
import { expect, test } from 'vitest'
import { planFaults } from '../plan/faults'
import { LIBRARY, setupOf, withBuilderWedges } from '../testing/built-in'
import { table } from '../testing/table'

function saying(text) {
  const { rules, wheels } = withBuilderWedges(setupOf('classic', [], 1), text)
  return { rules, wheels }
}
const SONG = saying('Sing a song')

table(
  'Custom',
  ['classic'],
  [
    [
      'is announced',
      'round-1, Custom',
      {
        wedge: 'Sing a song',
        line: 'Sing a song! Then $300 for each consonant.',
        heading: 'Ann landed on Sing a song',
        say: 'Sing a song! $300 a letter. A consonant, please, Ann.',
      },
      SONG,
    ],
    [
      'keeps its own last mark',
      'round-1, Custom',
      { line: 'Truth or dare? Then $300 for each consonant.' },
      saying('Truth or dare?'),
    ],
    ['plays as its cash', 'round-1, Custom, N', { round: [600, 0, 0], phase: 'choosing' }, SONG],
    ['passes the turn on a miss', 'round-1, Custom, Z', { turn: 'Bo' }, SONG],
    [
      'sets the value of a Final Spin',
      'round-1, call-final-spin, Custom',
      {
        phase: 'final-letter',
        log: ['Sing a song!', expect.stringMatching(/^Consonants pay/)],
        wedge: `$${(300 + SONG.rules.finalSpinBonus).toLocaleString('en-US')}`,
      },
      SONG,
    ],
    ['is cash when it is switched off', 'round-1, wedge 6', { wedge: '$300' }, { wheels: SONG.wheels }],
    ['is cash when it has no words', 'round-1, wedge 6', { wedge: '$300' }, saying('')],
  ],
)

test('a plan is warned of a Custom wedge with no words, once for each wheel', () => {
  const plan = { ...LIBRARY.presets[0].plans['10-minute'], rules: SONG.rules }
  const { name, wheel } = plan.rundown.find(({ kind }) => kind === 'round')
  const faultsWith = (text) =>
    planFaults({
      ...plan,
      wheels: { ...plan.wheels, [wheel]: plan.wheels[wheel].map(() => ({ special: 'custom', cash: 300, text })) },
    }).map((finding) => finding.text)
  expect(faultsWith('Hop')).toEqual([])
  expect(faultsWith(undefined)).toEqual([
    `The wheel for ${name} has a Custom wedge with no words, which shows as cash.`,
  ])
})

test('its words are one line of at most 24 characters', () => {
  const read = (text) => wedgeSchema.safeParse({ special: 'custom', cash: 300, text })
  expect(read(' Sing\n a \u202Esong ').data.text).toBe('Sing a song')
  expect(read('🎤'.repeat(24)).success).toBe(true)
  expect(read('W'.repeat(25)).error.message).toContain('A Custom wedge has at most 24 characters.')
})

import { setupOf, withBuilderWedges } from '../testing/built-in'
import { table } from '../testing/table'

const { rules, wheels } = withBuilderWedges(setupOf('classic', [], 1))
const ON = { rules, wheels }
const RIVALS = 'round-1, Bo has $700 this round, Cy has $900 this round'

table(
  'Steal',
  ['classic'],
  [
    [
      'says what is at stake',
      'round-1, Steal',
      {
        wedge: 'Steal',
        line: "Steal: $500 a letter, and a hit takes the richest rival's round money.",
        say: 'Steal! $500 a letter. A hit also takes all the round money of your richest rival. A consonant, please, Ann.',
      },
      ON,
    ],
    [
      'pays its cash, and takes all that the richest rival has',
      `${RIVALS}, Steal, N`,
      {
        round: [1900, 700, 0],
        turn: 'Ann',
        phase: 'choosing',
        line: "2 N's × $500 = $1,000. That steals $900 from Cy!",
      },
      ON,
    ],
    ['even from a rival who has less', `${RIVALS}, $5,000, B, Steal, H`, { round: [6400, 700, 0] }, ON],
    [
      'of equals, from the one who plays sooner',
      'round-1, Ann has $700 this round, Cy has $700 this round, turn to Bo, Steal, B',
      { round: [700, 1200, 0] },
      ON,
    ],
    ['takes nothing on a miss', `${RIVALS}, Steal, Z`, { round: [0, 700, 900], turn: 'Bo' }, ON],
    [
      'leaves totals alone',
      'round-1, Bo has $4,000, Steal, B',
      { round: [500, 0, 0], totals: [0, 4000, 0], line: '1 B × $500 = $500.' },
      ON,
    ],
    [
      'does not steal again for a Wild',
      `${RIVALS}, give Ann wild, Steal, B, play-wild, H`,
      { round: [1900, 700, 0] },
      ON,
    ],
    ['stays on the wheel', `${RIVALS}, Steal, B, Steal, H`, { round: [2600, 0, 0] }, ON],
    ['is spun again in a Final Spin', 'round-1, call-final-spin, Steal', { phase: 'final-wheel' }, ON],
    ['is cash when it is switched off', `${RIVALS}, wedge 4, B`, { round: [500, 700, 900] }, { wheels }],
    [
      'takes from the other team',
      'round-1, Blues has $700 this round, Steal, B',
      { round: [1200, 0], line: '1 B × $500 = $500. That steals $700 from Blues!' },
      { ...ON, names: ['Reds', 'Blues'], members: [['Ann'], ['Bo']] },
    ],
  ],
)

import type { Refusal } from '@shared/commands'
import { MAX_MEMBERS } from '@shared/teams'
import { MAX_SEATS, MIN_SEATS } from '@shared/vocabulary'

const SENTENCES = {
  'already-called': 'That letter has been called. Ask for another.',
  'already-final-spin': 'This round is a Final Spin already.',
  'already-their-turn': 'It is their turn already.',
  'already-there': 'They are in that place already.',
  'buzz-first': 'In a toss-up a contestant buzzes to solve. Click Buzz on their card to do it for them.',
  'cannot-afford-hint': 'They do not have enough round money for the hint.',
  'cannot-afford-vowel': 'They do not have enough round money for a vowel.',
  'consonant-first': 'They must call a consonant now.',
  'consonants-picked': 'They have all their consonants. Ask for a vowel.',
  'end-of-line': 'There is no such place in their order of play.',
  'head-start': 'Their buzzer does not count yet.',
  'hint-is-up': 'The hint is on the board already.',
  'last-member': 'A team on the stage needs at least one member.',
  'locked-out': 'They are out of this toss-up.',
  'member-name-taken': 'A teammate has that name. Add an initial.',
  'name-taken': 'Another contestant has that name.',
  'no-consonants': 'No consonants are left in the puzzle.',
  'no-hint': 'This puzzle has no hint.',
  'no-puzzle': 'No unsolved puzzle is on the board.',
  'no-round': 'That needs a round in progress.',
  'no-such-choice': 'That is no longer there.',
  'no-teams': 'This show is not played in teams.',
  'no-tie': 'There is no tie to break.',
  'no-vowels': 'No vowels are left in the puzzle.',
  'no-wild': 'They do not hold a Wild.',
  'not-a-letter': 'That is not a letter of this alphabet.',
  'nothing-changed': 'Nothing was changed.',
  'nothing-to-replay': 'A recap replays the puzzles that nobody solved, and there are none here.',
  'nothing-typed': 'Type what they said first.',
  'off-stage': 'There is no place on the stage that way.',
  'other-side': 'Nobody crosses to the other team.',
  'spin-first': 'They must spin before they call a consonant.',
  'team-name-taken': 'Another team has that name.',
  'tile-is-up': 'That tile is showing already.',
  'token-not-in-play': 'This show is played without that token.',
  'too-few-seats': `A show needs at least ${MIN_SEATS} contestants.`,
  'too-many-members': `A team has at most ${MAX_MEMBERS} members.`,
  'too-many-seats': `A show has at most ${MAX_SEATS} contestants.`,
  'two-teams': 'The stage has exactly two teams. Add or remove a member instead.',
  'vowel-picked': 'They have their vowel. Ask for a consonant.',
  'wild-needs-hit':
    'A Wild is played straight after a consonant that hit, and never on the Express or in a Final Spin.',
} as const

export function refuse(name: keyof typeof SENTENCES): Refusal {
  return { refused: name, message: SENTENCES[name] }
}

/** For a command that the phase does not take. `decide` fills in what the phase is waiting for. */
export const NOT_NOW: Refusal = { refused: 'not-now', message: '' }

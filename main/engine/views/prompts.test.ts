import { expect } from 'vitest'
import { table } from '../testing/table'

const BONUS = 'Bo has $500, jump bonus, envelope $42,000'
const PICKING = `${BONUS}, on to the picks`
const READY = `${PICKING}, B, C, D, A, turn-picks`
const SPIN_OR_SOLVE = ['Space: Spin the wheel', 'Enter: They solve']
const SOLVE_OR_PASS = ['Enter: They solve', 'Ctrl+T: Pass the turn']
const VERDICTS = ['Y: Right', 'N: Wrong', 'Esc: Never mind']

const prompts = (rows) =>
  rows.map(([script, heading, say, actions]) => [script || 'the title', script, { heading, say, actions }])
const hints = (rows) => rows.map(([script, hint]) => [script, script, { hint }])

table(
  'the prompt',
  ['classic'],
  prompts([
    ['', 'Title card', 'Welcome, everyone! Playing today: Ann, Bo and Cy.', ['Space: Start the show']],
    ['go-on', 'Toss-up · $1,000', 'This toss-up is worth $1,000. Hands on your buzzers.', ['Space: Show the puzzle']],
    [
      'go-on, show-puzzle',
      'Toss-up · $1,000',
      'The category is Phrase. Buzz when you know it.',
      ['Space: Start the tiles'],
    ],
    ['toss-up-1', 'Waiting for a buzz', '', []],
    ['toss-up-1, Bo buzzes', 'Bo buzzed', 'Bo, what is it?', VERDICTS],
    ['toss-up-1, Bo answers right', 'Bo solved it', 'Well done, Bo! You have $1,000.', ['Space: Next: Interviews']],
    ['toss-up-1, Bo answers right, remove Bo', 'Bo solved it', 'Well done, Bo!', ['Space: Next: Interviews']],
    ['toss-up-1, wait 22s', 'Nobody wins', 'Nobody gets this one.', ['Space: Next: Interviews']],
    [
      'toss-up-1, Ann answers wrong, Bo answers wrong, Cy answers wrong',
      'Nobody wins',
      'Nobody gets this one.',
      ['Space: Show the answer'],
    ],
    ['jump interviews', 'Meet Ann', 'Ann, welcome! Tell us a little about yourself.', ['Space: Meet Bo']],
    [
      'jump interviews, go-on, go-on',
      'Meet Cy',
      'Cy, welcome! Tell us a little about yourself.',
      ['Space: Next: Toss-up'],
    ],
    ['jump round-1', 'Round 1', 'Ann starts this round.', ['Space: Show the puzzle']],
    ['round-1', "Ann's turn", 'Ann, will you spin or solve?', SPIN_OR_SOLVE],
    ['round-1, spin', 'The wheel is spinning', '', []],
    ['round-1, $600', 'Ann landed on $600', '$600 a letter. A consonant, please, Ann.', ['Enter: They solve']],
    ['round-1, $600, T', "Ann's turn", 'Ann, will you spin, buy a vowel or solve?', SPIN_OR_SOLVE],
    ['round-1, $600, T, E, A', "Ann's turn", 'No vowels remain. Ann, will you spin or solve?', SPIN_OR_SOLVE],
    [
      'round-1, BRLHNV by hand, $600, T',
      "Ann's turn",
      'Only vowels remain. Ann, will you buy a vowel or solve?',
      SOLVE_OR_PASS,
    ],
    ['round-1, $600, BTRLHNV by hand', "Ann's turn", 'Only vowels remain. Ann, will you solve?', SOLVE_OR_PASS],
    [
      'round-1, Wild, B, play-wild, TRLHNV by hand',
      "Ann's turn",
      'Only vowels remain. Ann, will you buy a vowel or solve?',
      SOLVE_OR_PASS,
    ],
    [
      'round-1, Gift',
      'Ann landed on Gift',
      'Gift! $500 a letter. A hit takes a gift worth $1,000. A consonant, please, Ann.',
      ['Enter: They solve'],
    ],
    [
      'round-1, Free Play',
      'Ann landed on Free Play',
      'Free Play, Ann! Any letter, or try to solve. You cannot lose your turn.',
      ['Enter: They solve'],
    ],
    [
      'round-1, Wild, B',
      "Ann's turn",
      'Ann, will you spin, buy a vowel, play your Wild or solve?',
      [...SPIN_OR_SOLVE, 'Ctrl+W: Play the Wild'],
    ],
    ['round-1, Wild, B, play-wild', 'Ann plays the Wild', 'One more consonant, Ann, at $1,000 a letter.', []],
    [
      'round-2, Mystery, N',
      'Mystery: keep or flip',
      'Ann, keep your $2,000, or give it up and flip the wedge? It hides $10,000 or a Bankrupt.',
      ['Y: Flip it', 'N: Keep $2,000'],
    ],
    ['round-1, solve', 'Ann is solving', 'Ann, what is it?', VERDICTS],
    ['round-1, reveal-puzzle', 'No winner', 'There is the answer. On we go.', ['Space: Next: Break']],
    [
      'Bo has $500, jump break-1',
      'Break',
      'Bo leads with $500. Stay with us.',
      ['Space: Next: Round 2', '2 min', '5 min', '10 min'],
    ],
    [
      'Bo has $500, Cy has $500, jump break-4',
      'Break',
      'Bo and Cy share the lead on $500. Stay with us.',
      ['Space: Next: Bonus round', '2 min', '5 min', '10 min'],
    ],
    [
      'round-4',
      'Final Spin',
      'This spin is mine, and it sets the value of every consonant that is left.',
      ['Space: Give the Final Spin'],
    ],
    ['round-4, $600', "Ann's letter", 'A letter, please, Ann.', []],
    ['round-4, $600, BTRLHNV by hand', "Ann's letter", 'Only vowels remain. A letter, please, Ann.', []],
    ['round-4, $600, T', 'Ann may solve', 'Do you know it, Ann?', ['Space: Pass to Bo', 'Enter: They solve']],
    [
      'jump bonus',
      'Tie-break',
      'We have a tie! One toss-up decides who plays the bonus round.',
      ['Space: Show the puzzle'],
    ],
    [
      'jump bonus, show-puzzle, start-tiles, wait 22s',
      'Nobody wins',
      'Nobody gets this one.',
      ['Space: Another tie-break'],
    ],
    [
      'jump bonus, show-puzzle, start-tiles, Cy answers right',
      'Cy solved it',
      'Well done, Cy! You play the bonus round.',
      ['Space: Next: Bonus round'],
    ],
    [
      BONUS,
      'Bo plays the bonus round',
      'Bo, you are our top winner. Spin for an envelope.',
      ['Space: Spin the bonus wheel', 'Skip the spin'],
    ],
    [
      `give Bo million, ${BONUS}`,
      'Bo plays the bonus round',
      'Bo, you are our top winner. Spin for an envelope. One of them now holds $1,000,000!',
      ['Space: Spin the bonus wheel', 'Skip the spin'],
    ],
    [
      `${BONUS}, spin, wait 9s`,
      'Bonus round',
      'That envelope stays with me. Here is your puzzle.',
      ['Space: Show the puzzle'],
    ],
    [
      `${BONUS}, skip-bonus-spin, show-puzzle`,
      'The given letters',
      'The category is Phrase. We start you off with R, S, T, L, N and E.',
      ['Space: Turn R S T L N E'],
    ],
    [PICKING, 'Bo picks letters', 'Bo, I need 3 consonants and a vowel.', []],
    [`${PICKING}, B, A, C`, 'Bo picks letters', 'Bo, I need 1 consonant.', []],
    [`${PICKING}, B, C, D`, 'Bo picks letters', 'Bo, I need a vowel.', []],
    [
      `${PICKING}, B, C, D, A`,
      'Bo has picked',
      "B, C, D and A. Let's see if they help.",
      ['Space: Turn their letters'],
    ],
    [
      READY,
      'Ready for the clock',
      '30 seconds, Bo. Guess as often as you like.',
      ['Space: Start the clock', 'Enter: They have a guess'],
    ],
    [`${READY}, start-clock`, 'The clock is running', '', ['Enter: They have a guess']],
    [
      `${READY}, start-clock, wait 30s`,
      'Time is up',
      'That is time, Bo.',
      ['Space: Show the answer', 'Enter: Rule on a last guess'],
    ],
    [
      `${READY}, solve right`,
      'Bo solved it',
      "You did it, Bo! Let's see what you have won.",
      ['Space: Bring on the envelope'],
    ],
    [
      `${READY}, solve right, bring-envelope`,
      'The envelope is sealed',
      'Here is the envelope. Drum roll, please!',
      ['Space: Open the envelope'],
    ],
    [
      `${READY}, solve right, open-envelope`,
      'The envelope is open',
      'Bo wins a sports coupé!',
      ['Space: Next: Finale'],
    ],
    [
      `${READY}, reveal-puzzle, open-envelope`,
      'The envelope is open',
      'It was a sports coupé. A big hand for Bo!',
      ['Space: Next: Finale'],
    ],
    ['Bo has $500, end-show', 'Finale', 'Bo wins with $500! Thank you for playing.', []],
    ['Bo has $500, Cy has $500, end-show', 'Finale', 'Bo and Cy share the win on $500! Thank you for playing.', []],
  ]),
)

table(
  'the prompt',
  ['tv'],
  prompts([
    ['round-1, $600', 'Ann landed on $600', '$600 a letter. A consonant, please, Ann.', []],
    [
      'round-3, Express, B',
      'Express: ride or not',
      'Ann, will you ride? No more spins and $1,000 a consonant, but one miss is a Bankrupt.',
      ['Y: Board the Express', 'N: Stay off'],
    ],
    ['round-3, Express, B, accept', 'Ann rides the Express', 'Another letter, Ann, or solve.', ['Enter: They solve']],
    [
      'round-3, Express, B, accept, T, R, L, H, N, V',
      'Ann rides the Express',
      'Only vowels remain. Another letter, Ann, or solve.',
      ['Enter: They solve'],
    ],
    [
      'round-3, Express, B, accept, T, R, L, H, N, V, E, A',
      'Ann rides the Express',
      'Every letter is up. Solve it, Ann.',
      ['Enter: They solve'],
    ],
    ['round-4, $600, T, wait 3s', 'Ann may solve', 'That is time, Ann.', ['Space: Pass to Bo', 'Enter: They solve']],
    [
      BONUS,
      'Bo plays the bonus round',
      expect.stringMatching(/^Bo, choose your category: Phrase, \w+ or \w+\.$/),
      ['A: Phrase', expect.stringMatching(/^B: /), expect.stringMatching(/^C: /)],
    ],
  ]),
)

const CHECK = 'Check their words against the answer. A wrong one'

table(
  'the hint',
  ['classic'],
  hints([
    ['round-1, $600, T', 'Spin when they are ready. To buy a vowel for $250, type it.'],
    ['round-1, $600', 'Type the consonant that they call. A miss passes the turn. They may solve instead.'],
    [
      'round-1, $600, T, $600',
      'Type the consonant that they call. A miss passes the turn. They may buy a vowel or solve instead.',
    ],
    ['round-1, solve', `${CHECK} passes the turn.`],
    ['round-1, Free Play, solve', `${CHECK} costs nothing.`],
    ['toss-up-1, Bo buzzes', `${CHECK} locks them out, and the toss-up goes on.`],
    ['toss-up-1, Ann answers wrong, Cy answers wrong, Bo buzzes', `${CHECK} leaves this toss-up with no winner.`],
    ['toss-up-1, wait 22s, buzz for Bo', `${CHECK} leaves this toss-up with no winner.`],
    ['toss-up-1, wait 22s', 'If someone did answer in time, click Buzz for them.'],
    ['toss-up-1, Ann answers wrong, Bo answers wrong, Cy answers wrong', 'Everyone is locked out.'],
    ['round-4, $600, T', 'Open the judge if they have an answer. A wrong answer or a pass costs nothing.'],
    [`${READY}, start-clock, solve`, `${CHECK} lets the clock run on.`],
  ]),
)

table(
  'the hint',
  ['tv'],
  hints([
    ['round-1, $600, T, $600', 'Type the consonant that they call. A miss passes the turn.'],
    ['round-3, Express, B, accept, solve', `${CHECK} is a Bankrupt.`],
    ['round-4', 'Spin again if it is not cash. $1,000 is added to the wedge.'],
    ['round-4, $600', 'Type it. Consonants pay $1,600; vowels are free and pay nothing.'],
    ['round-4, $600, T', 'Open the judge if they answer in time. A wrong answer or a pass costs nothing.'],
  ]),
)

import { isVowel } from '../../puzzle/alphabet'
import { timesShown, type Money } from './letters'
import { isCommitted, mustSolve, valueAt, VOWEL_PRICE, type Round, type Solo } from './state'

function lastLetter({ stop }: Solo, round: Round, money: Money): string | null {
  const letter = round.puzzle.called.at(-1)
  if (letter === undefined) return null
  const count = timesShown(round, letter)
  const found = count === 0 ? `No ${letter}` : `${count} ${letter}${count === 1 ? '' : "'s"}`
  if (isVowel(letter, round.alphabet)) return `A vowel for ${money(VOWEL_PRICE)}. ${found}.`
  return count === 0 ? `${found}.` : `${found} × ${money(valueAt(stop))} = ${money(valueAt(stop) * count)}.`
}

function ending(round: Round, isSolved: boolean, money: Money): string {
  if (isSolved) return round.money > 0 ? `${money(round.money)} goes into the total.` : 'No money, but all the glory.'
  return round.money > 0 ? `This round's ${money(round.money)} is lost. The total is safe.` : 'The total is safe.'
}

/** What just happened, for the line on the stage. */
export function lineOf(solo: Solo, money: Money): string {
  const { round } = solo
  if (!round) return 'One player, one wheel, one attempt at each puzzle.'
  const { phase } = round
  if (phase.name === 'over') return ending(round, phase.ending === 'solved', money)
  if (phase.name === 'spinning') return 'The wheel is spinning.'

  const last = lastLetter(solo, round, money)
  if (mustSolve(round))
    return `${last ?? ''} No ${round.turnsLeft === 0 ? 'turns' : 'consonants'} are left: time to solve.`.trim()
  if (round.guess) return 'Solving. There is one attempt.'
  if (phase.name === 'calling') return `${money(valueAt(solo.stop))} for each consonant.`
  return isCommitted(round) && last ? last : 'A new puzzle. Spin the wheel.'
}

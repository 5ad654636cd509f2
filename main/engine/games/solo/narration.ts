import type { Translator } from '@shared/messages'
import { letterLine, sentences } from '../../core/wording'
import { isVowel } from '../../puzzle/alphabet'
import { timesShown } from './letters'
import { isCommitted, mustSolve, valueAt, VOWEL_PRICE, type Round, type Solo } from './state'

function lastLetter({ stop }: Solo, round: Round, t: Translator): string | null {
  const letter = round.puzzle.called.at(-1)
  if (letter === undefined) return null
  const count = timesShown(round, letter)
  if (!isVowel(letter, round.alphabet)) return letterLine(letter, count, valueAt(stop), t)
  return sentences(t('solo.vowel', { amount: t.money(VOWEL_PRICE) }), letterLine(letter, count, 0, t))
}

function ending({ money }: Round, isSolved: boolean, t: Translator): string {
  if (money === 0) return t(isSolved ? 'solo.no-money' : 'solo.safe')
  return t(isSolved ? 'solo.banked' : 'solo.lost', { amount: t.money(money) })
}

/** What just happened, for the line on the stage. */
export function lineOf(solo: Solo, t: Translator): string {
  const { round } = solo
  if (!round) return t('solo.about')
  const { phase } = round
  if (phase.name === 'over') return ending(round, phase.ending === 'solved', t)
  if (phase.name === 'spinning') return t('line.spinning')

  const last = lastLetter(solo, round, t)
  if (mustSolve(round)) return sentences(last, t(round.turnsLeft === 0 ? 'solo.no-turns' : 'solo.no-consonants'))
  if (round.guess) return t('solo.solving')
  if (phase.name === 'calling') return t('line.wedge.cash', { amount: t.money(valueAt(solo.stop)) })
  return isCommitted(round) && last ? last : t('solo.new-puzzle')
}

import type { PuzzleScene, Scene } from '@shared/board-view'
import type { Translator } from '@shared/messages'
import { prizeViewOf } from '../../core/prizes'
import { puzzleScene, wheelOf } from '../../core/scene-parts'
import { isPuzzleOnBoard, playOf, type Bonus, type Show } from '../../core/state'
import { segmentName } from '../../core/wording'
import { isVowel } from '../../puzzle/alphabet'
import { picksOwed } from './rules'

function bonusLettersOf(show: Show, play: Bonus): PuzzleScene['bonusLetters'] {
  const { alphabet } = show.setup
  const given = [...alphabet.given]
  if (play.consonants === 0) return { given, picks: [] }
  const owed = picksOwed(show)
  const slots = (vowel: boolean, empty: number) => [
    ...play.picks.filter((letter) => isVowel(letter, alphabet) === vowel),
    ...Array.from({ length: empty }, () => null),
  ]
  return { given, picks: [...slots(false, owed.consonants), ...slots(true, owed.vowels)] }
}

export function bonusScene(show: Show, t: Translator): Scene {
  const { phase, setup } = show
  const play = playOf(show, 'bonus')
  const heading = segmentName(show, t)
  if (phase.name === 'bonus-category')
    return { kind: 'categories', heading, choices: play.choices.map(({ category }) => category) }
  if (phase.name === 'bonus-sealed') return { kind: 'sealed-envelope', seatId: play.turn, won: phase.solved }
  if (phase.name === 'bonus-opened')
    return { kind: 'envelope', seatId: play.turn, prize: prizeViewOf(phase.prize), won: phase.solved }
  if (!isPuzzleOnBoard(show)) {
    const envelopes = setup.envelopes.map(() => ({ kind: 'envelope' as const }))
    return { kind: 'bonus-wheel', heading, wheel: wheelOf(show, envelopes) }
  }
  const outcome = phase.name !== 'bonus-answered' ? null : phase.solved ? 'solved' : 'unsolved'
  return puzzleScene(show, { mode: 'bonus', heading, bonusLetters: bonusLettersOf(show, play), outcome })
}

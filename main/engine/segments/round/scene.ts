import type { Scene } from '@shared/board-view'
import type { Translator } from '@shared/messages'
import { namesOf } from '../../core/player'
import { puzzleScene, wheelOf } from '../../core/scene-parts'
import { isPuzzleOnBoard, isUnsolved, playOf, type Show } from '../../core/state'
import { remainingNotice, segmentName } from '../../core/wording'
import { facesOf } from '../../wedges/wheel'
import { wedgeInPlay } from './letters'

export function roundHeading(show: Show, t: Translator): string {
  return segmentName(show, t) + (playOf(show, 'round').finalSpin ? ` · ${t('segment.final-spin')}` : '')
}

export function roundScene(show: Show, t: Translator): Scene {
  const { turn, finalSpin, remaining } = playOf(show, 'round')
  if (!isPuzzleOnBoard(show)) {
    const detail = finalSpin ? t('segment.final-spin') : t('board.starts', namesOf(show, turn, t))
    return { kind: 'card', heading: segmentName(show, t), detail, mode: finalSpin ? 'final-spin' : 'round' }
  }
  const { name: phase } = show.phase.name === 'judging' ? show.phase.back : show.phase
  return puzzleScene(show, {
    mode: finalSpin ? 'final-spin' : phase === 'express' ? 'express' : 'round',
    heading: roundHeading(show, t),
    wedge: wedgeInPlay(show),
    notice: isUnsolved(show) ? remainingNotice(remaining, t) : null,
    wheel: wheelOf(show, facesOf(show)),
  })
}

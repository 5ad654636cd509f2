import type { Scene } from '@shared/board-view'
import { playerOf } from '../../core/player'
import { puzzleScene, wheelOf } from '../../core/scene-parts'
import { isPuzzleOnBoard, isUnsolved, playOf, segmentOf, type Show } from '../../core/state'
import { REMAINING_NOTICES } from '../../core/wording'
import { facesOf } from '../../wedges/wheel'
import { wedgeInPlay } from './letters'

export function roundHeading(show: Show): string {
  return segmentOf(show).name + (playOf(show, 'round').finalSpin ? ' · Final Spin' : '')
}

export function roundScene(show: Show): Scene {
  const { turn, finalSpin, remaining } = playOf(show, 'round')
  if (!isPuzzleOnBoard(show)) {
    const { name, forTeam } = playerOf(show, turn)
    return {
      kind: 'card',
      heading: segmentOf(show).name,
      detail: finalSpin ? 'Final Spin' : `${name} starts${forTeam}`,
    }
  }
  const { name: phase } = show.phase.name === 'judging' ? show.phase.back : show.phase
  return puzzleScene(show, {
    mode: finalSpin ? 'final-spin' : phase === 'express' ? 'express' : 'round',
    heading: roundHeading(show),
    wedge: wedgeInPlay(show),
    notice: isUnsolved(show) ? REMAINING_NOTICES[remaining] : null,
    wheel: wheelOf(show, facesOf(show)),
  })
}

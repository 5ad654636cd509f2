import type { Scene } from '@shared/board-view'
import type { Translator } from '@shared/messages'
import type { Show } from '../core/state'
import { activeKindOf } from '../segments/kinds'

export function sceneOf(show: Show, t: Translator): Scene {
  return activeKindOf(show).scene(show, t)
}

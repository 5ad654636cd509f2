import type { Scene } from '@shared/board-view'
import type { Show } from '../core/state'
import type { Money } from '../core/wording'
import { activeKindOf } from '../segments/kinds'

export function sceneOf(show: Show, money: Money): Scene {
  return activeKindOf(show).scene(show, money)
}

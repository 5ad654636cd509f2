import type { Keystroke } from '@shared/keys'
import { onScopeDispose } from 'vue'
import { isDoubledKey } from './doubled-keys'

type Listener = (stroke: Keystroke, isDown: boolean) => void

const listeners = new Set<Listener>()
let isSubscribed = false

function passOn(stroke: Keystroke, isDown: boolean, at: number): void {
  if (isDown && isDoubledKey(stroke, { window: 'board', at })) return
  for (const hear of listeners) hear(stroke, isDown)
}

/** Hears the keys typed while the board has the focus, for as long as the calling component lives. */
export function useBoardKeys(hear: Listener): void {
  // The bridge has no way to unsubscribe, so it is asked once.
  if (!isSubscribed) window.desk.onBoardKey(passOn)
  isSubscribed = true
  listeners.add(hear)
  onScopeDispose(() => listeners.delete(hear))
}

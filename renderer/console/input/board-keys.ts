import type { Keystroke } from '@shared/keys'
import { onScopeDispose } from 'vue'

type Listener = (stroke: Keystroke, isDown: boolean) => void

const listeners = new Set<Listener>()
let isSubscribed = false

/** Hears the keys typed while the board has the focus, for as long as the calling component lives. */
export function useBoardKeys(hear: Listener): void {
  // The bridge has no way to unsubscribe, so it is asked once.
  if (!isSubscribed) window.desk.onBoardKey((stroke, isDown) => listeners.forEach((each) => each(stroke, isDown)))
  isSubscribed = true
  listeners.add(hear)
  onScopeDispose(() => listeners.delete(hear))
}

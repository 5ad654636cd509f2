import type { Keystroke } from '@shared/keys'
import { onScopeDispose } from 'vue'

type Listener = (stroke: Keystroke, isDown: boolean) => void

const listeners = new Set<Listener>()
// The bridge has no way to unsubscribe, so it is asked once.
window.desk.onBoardKey((stroke, isDown) => listeners.forEach((hear) => hear(stroke, isDown)))

/** Hears the keys typed while the board has the focus, for as long as the calling component lives. */
export function useBoardKeys(hear: Listener): void {
  listeners.add(hear)
  onScopeDispose(() => listeners.delete(hear))
}

import { onScopeDispose } from 'vue'

/** Listens to the window for as long as the calling component lives. */
export function listen<Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void) {
  addEventListener(type, hear)
  onScopeDispose(() => removeEventListener(type, hear))
}

import { onScopeDispose } from 'vue'

export function listen<Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void) {
  addEventListener(type, hear)
  onScopeDispose(() => removeEventListener(type, hear))
}

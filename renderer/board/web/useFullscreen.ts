import { ref, type Ref } from 'vue'

/** A remote's OK button arrives as one of these. */
const OK_KEYS = ['Enter', 'Select', 'Accept']

/** Fills the screen at a click or OK, and tells whether it is filled. */
export function useFullscreen(): Readonly<Ref<boolean>> {
  const isFull = ref(false)

  function fill() {
    if (!document.fullscreenEnabled || document.fullscreenElement) return
    document.documentElement.requestFullscreen().catch(() => undefined)
  }

  addEventListener('click', fill)
  addEventListener('keydown', ({ key }) => OK_KEYS.includes(key) && fill())
  document.addEventListener('fullscreenchange', () => (isFull.value = document.fullscreenElement !== null))
  return isFull
}

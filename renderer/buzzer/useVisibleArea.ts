import { onScopeDispose, shallowRef } from 'vue'

/** The style of a box that fills what the keyboard leaves. A phone lays its keyboard over the page, unknown to CSS. */
export function useVisibleArea() {
  const style = shallowRef({})
  const viewport = window.visualViewport

  function measure() {
    // A pinch makes the visible area smaller too, and must magnify the page as it stands.
    if (viewport && viewport.scale < 1.01)
      style.value = {
        top: `calc(${viewport.offsetTop}px + var(--above))`,
        height: `calc(${viewport.height}px - var(--above))`,
      }
  }

  const listening = new AbortController()
  for (const type of ['resize', 'scroll']) viewport?.addEventListener(type, measure, { signal: listening.signal })
  onScopeDispose(() => listening.abort())
  measure()
  return style
}

import { onMounted, onUnmounted, ref } from 'vue'

const KEYS = [' ', 'Enter']
/** A click this soon after a finger or a key is the same press. */
const ECHO_MS = 700

/** Calls `press` once for each finger, key or screen reader's click, as it goes down. Returns the button's listeners. */
export function usePress(press: () => void) {
  const held = ref(new Set<number | string>())
  let lastTouched = -Infinity

  function hold(by: number | string) {
    press()
    held.value.add(by)
    lastTouched = performance.now()
  }

  function release(by: number | string) {
    if (held.value.delete(by)) lastTouched = performance.now()
  }

  /** The keys work wherever the focus is, unless it is on another control. */
  function onKey(event: KeyboardEvent) {
    const isElsewhere =
      event.target instanceof Element && event.target.closest('button:not([data-state]), input, dialog')
    if (event.type === 'keyup') release(event.key)
    if (!KEYS.includes(event.key) || isElsewhere) return
    event.preventDefault()
    if (event.type === 'keydown' && !event.repeat) hold(event.key)
  }

  const mounted = new AbortController()
  onMounted(() => {
    const { signal } = mounted
    addEventListener('keydown', onKey, { signal })
    addEventListener('keyup', onKey, { signal })
    addEventListener('pointerup', ({ pointerId }) => release(pointerId), { signal })
    addEventListener('pointercancel', ({ pointerId }) => release(pointerId), { signal })
    addEventListener('blur', () => held.value.clear(), { signal })
  })
  onUnmounted(() => mounted.abort())

  const listeners = {
    pointerdown: ({ button, pointerId }: PointerEvent) => button === 0 && hold(pointerId),
    click: () => performance.now() - lastTouched > ECHO_MS && press(),
    // Otherwise Safari zooms at a double tap and shows a magnifier at a long press, whatever the CSS says.
    touchstart: (event: TouchEvent) => event.cancelable && event.preventDefault(),
  }
  return { held, listeners }
}

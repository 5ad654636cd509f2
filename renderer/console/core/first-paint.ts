import { ref } from 'vue'

/** A tab in the background is never painted. */
const LONGEST_WAIT_MS = 1000

/** For work that would hold up the host's first picture. */
export const firstPaint = new Promise<void>((resolve) => {
  setTimeout(resolve, LONGEST_WAIT_MS)
  new PerformanceObserver((entries) => {
    if (entries.getEntriesByName('first-contentful-paint').length > 0) resolve()
  }).observe({ type: 'paint', buffered: true })
})

export const isPainted = ref(false)
void firstPaint.then(() => (isPainted.value = true))

import { computed, ref, watchEffect, type Ref } from 'vue'

/** In Electron the preload has made the bridge before any script runs. */
export const inBrowser = !('desk' in window)

function matches(query: string): Readonly<Ref<boolean>> {
  const result = ref(false)
  const list = matchMedia(query)
  result.value = list.matches
  list.addEventListener('change', () => (result.value = list.matches))
  return result
}

/** A tablet or a phone. A laptop with a touch screen has a finer pointer too. */
export const isTouch = inBrowser ? matches('(pointer: coarse)') : ref(false)

const isNarrow = matches('(width < 1000px)')
const isSmall = matches('(width < 700px), (height < 560px), (width < 1000px) and (height < 900px)')
const isLow = matches('(height < 720px)')

/** There is room only for what the next step needs. The rest of the desk is in drawers. */
export const isCompact = computed(() => isSmall.value || (isTouch.value && isLow.value))

/** Sets the classes that style sheets use to tell devices apart. In Electron only its zoom changes them. */
export function markDevice(): void {
  watchEffect(() => {
    const classes = {
      mouse: !isTouch.value,
      touch: isTouch.value,
      narrow: isNarrow.value,
      compact: isCompact.value,
      tablet: !isCompact.value && (isTouch.value || isNarrow.value),
    }
    for (const [name, isOn] of Object.entries(classes)) document.documentElement.classList.toggle(name, isOn)
  })
}

import { onMounted, onUnmounted, ref, type Ref } from 'vue'

const STAGE_WIDTH = 1920
const STAGE_HEIGHT = 1080

/** The stage is laid out at one size and scaled, so what fits on one display fits on all. */
export function useStageScale(box: Readonly<Ref<HTMLElement | null>>): Readonly<Ref<number>> {
  const scale = ref(1)

  function measure() {
    if (box.value) scale.value = Math.min(box.value.clientWidth / STAGE_WIDTH, box.value.clientHeight / STAGE_HEIGHT)
  }

  const resizes = new ResizeObserver(measure)
  onMounted(() => {
    measure()
    if (box.value) resizes.observe(box.value)
  })
  onUnmounted(() => resizes.disconnect())

  return scale
}

import type { Cue } from '@shared/board-view'
import { onMounted, watch, type Ref } from 'vue'
import { SPIN_ANIMATION } from '../../common/wheel/useSpin'

/** The title and the envelope's card must land on their sound. */
const ON_THE_BEAT: Cue['kind'][] = ['theme', 'envelope']

/** Finishes the stage's animations when it opens or is cut to, and keeps the long ones in time with their sound. */
export function useAnimationTiming(
  root: Readonly<Ref<HTMLElement | null>>,
  cues: () => Cue[],
  isCut: () => boolean,
  still: Readonly<Ref<boolean>>,
): void {
  const animations = () =>
    still.value ? [] : (root.value?.getAnimations({ subtree: true }) ?? []).filter(({ id }) => id !== SPIN_ANIMATION)

  function finish() {
    for (const animation of animations()) animation.finish()
  }

  /** Left alone, an animation starts only once its first frame is drawn, which is late without a graphics card. */
  function startNow() {
    const now = performance.now()
    for (const animation of animations()) if (animation.pending) animation.startTime = now
  }

  onMounted(finish)
  watch(
    cues,
    (latest) => {
      if (isCut()) finish()
      else if (latest.some(({ kind }) => ON_THE_BEAT.includes(kind))) startNow()
    },
    { flush: 'post' },
  )
}

<script setup lang="ts">
import type { ClockView } from '@shared/board-view'
import type { SlideView } from '@shared/slide-view'
import { ref, useTemplateRef, watchEffect } from 'vue'
import { followVideo } from '../../../common/follow-video'
import ColourFlood from '../../parts/ColourFlood.vue'
import { useStage } from '../../state/context'
import StillSlide from './StillSlide.vue'

const props = defineProps<{ slide: SlideView; clock: ClockView | null; title: string }>()
const { miniature } = useStage()
const video = useTemplateRef('video')
const isBroken = ref(false)

// The miniature has a picture a second, which spares the laptop a second film.
watchEffect(() => {
  const { clock } = props
  if (video.value) followVideo(video.value, clock && miniature ? { ...clock, running: false } : clock)
})
</script>

<!-- The console plays the video's sound, through the mixer. -->
<template>
  <div>
    <template v-if="slide.video && !isBroken">
      <ColourFlood colour="#000" :strength="1" />
      <video ref="video" :src="slide.video" muted playsinline preload="auto" @error="isBroken = true" />
    </template>
    <StillSlide v-else :slide="slide" :fallback="title" />
  </div>
</template>

<style scoped>
video {
  position: absolute;
  width: 100%;
  height: 100%;
}
</style>

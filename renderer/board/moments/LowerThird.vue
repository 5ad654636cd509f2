<script setup lang="ts">
import FitText from '../../common/FitText.vue'
import HeadlineText from '../parts/HeadlineText.vue'

defineProps<{ title: string; caption?: string }>()
</script>

<!-- A banner low on the stage, for a moment that must leave the tiles in view. -->
<template>
  <div class="lower-third">
    <div v-if="$slots.default" class="picture"><slot /></div>
    <div class="words">
      <FitText v-if="caption" class="caption" :text="caption" :size="38" />
      <HeadlineText class="title" :text="title" :size="caption ? 78 : 104" />
    </div>
    <div v-if="$slots.default" class="picture"><slot /></div>
  </div>
</template>

<style scoped>
.lower-third {
  position: absolute;
  inset: 612px 0 auto;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 30px;
  height: 158px;
  isolation: isolate;
  animation: rise 300ms ease-out backwards;
}

.lower-third::before {
  content: '';
  position: absolute;
  inset: 0 -340px;
  z-index: -1;
  border-top: 4px solid var(--metal-mid);
  background: radial-gradient(40% 140%, var(--panel-high), var(--panel-low));
}

.picture {
  display: flex;
  font-size: 140px;
  animation: pop 600ms 150ms cubic-bezier(0.2, 1.6, 0.4, 1) backwards;
}

.words {
  width: 860px;
}

.caption {
  height: 46px;
}

.title {
  height: 94px;
}

.title:only-child {
  height: 130px;
}

@keyframes rise {
  from {
    opacity: 0;
    transform: translateY(60px);
  }
}

@keyframes pop {
  from {
    transform: scale(0) rotate(-40deg);
  }
}
</style>

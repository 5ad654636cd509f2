<script setup lang="ts">
import FitText from '../../common/FitText.vue'

defineProps<{ title: string; caption?: string }>()
</script>

<!-- Stands in the podiums' place, for a moment that must leave the tiles in view. The slot is its picture. -->
<template>
  <div class="news">
    <div v-if="$slots.default" class="picture"><slot /></div>
    <div class="words">
      <FitText v-if="caption" class="caption" :text="caption" :size="52" />
      <FitText class="title" :text="title" :size="caption ? 120 : 170" />
    </div>
    <div v-if="$slots.default" class="picture"><slot /></div>
  </div>
</template>

<style scoped>
.news {
  position: absolute;
  inset: var(--floor-top) 160px var(--safe-y);
  display: flex;
  gap: 30px;
  filter: var(--keyline);
  animation: rise-in 300ms ease-out backwards;
}

.picture {
  display: flex;
  align-items: center;
  font-size: 200px;
  animation: pop 600ms 150ms cubic-bezier(0.2, 1.6, 0.4, 1) backwards;
}

.words {
  display: flex;
  flex: 1;
  flex-direction: column;
}

.caption {
  height: 72px;
}

.title {
  flex: 1;
  color: var(--accent);
  font-weight: 900;
}

@keyframes pop {
  from {
    transform: scale(0) rotate(-40deg);
  }
}
</style>

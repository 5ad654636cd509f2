<script setup lang="ts">
import FitText from '../../common/FitText.vue'

defineProps<{ category: string; hint?: string }>()
</script>

<!-- The one band between the puzzle and the podiums. -->
<template>
  <div class="strip">
    <div v-if="$slots.left" class="side"><slot name="left" /></div>
    <div class="middle">
      <FitText :class="['category', { hint }]" :text="hint ?? category" :size="62" wrap />
      <slot />
    </div>
    <div v-if="$slots.right" class="side"><slot name="right" /></div>
  </div>
</template>

<style scoped>
.strip {
  position: absolute;
  inset: var(--strip-top) var(--strip-x) auto;
  display: flex;
  height: var(--strip-height);
  will-change: opacity;
}

/* A clip on the layer itself would be a mask, which costs time in every frame. */
.strip::before {
  content: '';
  position: absolute;
  inset: 0;
  z-index: -1;
  border-block: 3px solid transparent;
  background:
    linear-gradient(var(--panel-low), #010106) padding-box,
    linear-gradient(90deg, var(--metal-low), var(--metal-high), var(--metal-low)) border-box;
  clip-path: polygon(0 0, 100% 0, calc(100% - 30px) 100%, 30px 100%);
}

.side,
.middle {
  display: flex;
  flex-direction: column;
  min-width: 0;
}

.side {
  flex: 0 0 var(--strip-side);
  justify-content: center;
}

.middle {
  flex: 1;
  padding: 4px 20px;
}

.category {
  flex: 1;
  font-weight: 900;
  letter-spacing: 0.05em;
  line-height: 1.05;
  text-transform: uppercase;
}

.hint {
  color: var(--accent);
  font-weight: 800;
  letter-spacing: normal;
  text-transform: none;
}

.middle > :deep(.second-row) {
  flex: 0 0 44px;
}

/* The stage's caption lies here. A long one needs both rows. */
[data-caption] .category,
[data-caption='long'] .middle {
  visibility: hidden;
}
</style>

<script setup lang="ts">
import StageDesk from '../parts/StageDesk.vue'

defineProps<{ mood?: 'cleared' | 'danger' }>()
</script>

<!-- A tank of dark glass between two lit posts. It is open at the top, where the letters come in. -->
<template>
  <div class="well-frame" :class="mood" aria-hidden="true">
    <StageDesk class="base" />
    <div class="glass" />
    <i /><i />
  </div>
</template>

<style scoped>
.well-frame {
  --lit: var(--edge);

  position: absolute;
  inset: 0;
}

.cleared {
  --lit: var(--bulb);
}

.danger {
  --lit: var(--alarm);
}

.well-frame .base {
  --depth: 22px;

  position: absolute;
  inset: calc(100% + 8px) -52px auto;
  height: 40px;
}

.glass {
  position: absolute;
  inset: 0 -4px -2px;
  background:
    linear-gradient(
      112deg,
      transparent 18%,
      #ffffff0d 18.2% 34%,
      transparent 34.2% 38%,
      #ffffff0a 38.2% 42%,
      transparent 42.2%
    ),
    radial-gradient(80% 70% at 50% 100%, var(--panel-high), transparent), var(--shade);
}

i {
  position: absolute;
  inset: -26px auto -4px -30px;
  width: 26px;
  border: solid;
  border-width: 14px 6px;
  border-image: var(--metal) 1;
  background: linear-gradient(90deg, transparent, rgb(255 255 255 / var(--scenery)), transparent), var(--lit);
  box-shadow: 0 0 44px 8px color-mix(in srgb, var(--lit) calc(80% * var(--scenery)), transparent);
}

i + i {
  inset-inline: auto -30px;
}
</style>

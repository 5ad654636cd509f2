<script setup lang="ts">
import KeyCap from '../../ui/KeyCap.vue'
import { IN_MENUS, IN_PLAY } from './keys'

defineProps<{ isPlay: boolean }>()
</script>

<template>
  <section class="stacked gap-8" aria-label="Controls">
    <dl class="for-keys">
      <template v-for="(keys, action) in isPlay ? IN_PLAY : IN_MENUS" :key="action">
        <dt>{{ action }}</dt>
        <dd class="inline gap-4"><KeyCap v-for="key in keys" :key="key" :chord="key" /></dd>
      </template>
    </dl>
    <p v-if="isPlay" class="aside for-keys">Gamepad: the d-pad or stick moves, A drops, and Start pauses.</p>
    <p v-if="isPlay" class="aside">Touch or mouse: swipe sideways or tap a column, and swipe down to drop.</p>
    <p v-if="isPlay" class="aside sideways">The well is bigger with the screen on its side.</p>
  </section>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: 64px 1fr;
  gap: 5px;
}
dt {
  color: var(--soft);
}
.sideways {
  display: none;
}
@media (orientation: portrait) {
  .touch .sideways {
    display: block;
  }
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { useConsole } from '../../core/store'
import KeyCap from '../../ui/KeyCap.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { SOLO_KEYS } from './keys'

const store = useConsole()
const steps = computed(() => (store.view.board.scene.kind === 'solo' ? store.view.board.scene.steps : []))
</script>

<template>
  <ModalDialog heading="How to play Solo" :width="600">
    <dl>
      <template v-for="{ heading, text } in steps" :key="heading">
        <dt class="step">{{ heading }}</dt>
        <dd>{{ text }}</dd>
      </template>
    </dl>
    <p class="aside">When turns or consonants run out, you must solve. A key that is refused costs nothing.</p>
    <dl>
      <template v-for="(does, chord) in SOLO_KEYS" :key="chord">
        <dt><KeyCap :chord="chord" /></dt>
        <dd>{{ does }}</dd>
      </template>
    </dl>
  </ModalDialog>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: 90px 1fr;
  align-items: baseline;
  gap: 8px;
}
.step {
  color: var(--gold);
  font-weight: 700;
}
</style>

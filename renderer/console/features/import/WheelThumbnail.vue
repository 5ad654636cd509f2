<script setup lang="ts">
import { faceName } from '@shared/messages'
import type { Wedge } from '@shared/show-parts'
import type { Face } from '@shared/vocabulary'
import { computed } from 'vue'
import '../../../common/theme/fonts'
import { useTranslator } from '../../../common/translator'
import WheelDisc from '../../../common/wheel/WheelDisc.vue'
import { useConsole } from '../../core/store'

const props = defineProps<{ wedges: Wedge[] }>()
const store = useConsole()
const t = useTranslator()
const look = computed(() => store.view.board.look)
const faces = computed(() =>
  props.wedges.map((wedge): Face =>
    typeof wedge === 'number' ? { kind: 'cash', value: wedge } : { kind: wedge.special, value: wedge.cash },
  ),
)
const spoken = computed(() => faces.value.map((face) => faceName(face, t)).join(', '))
</script>

<template>
  <div class="wheel" role="img" :aria-label="`Wheel: ${spoken}`" :data-theme="look.theme" data-wheel-disc>
    <WheelDisc :wedges="faces" :currency="look.currency" />
  </div>
</template>

<style scoped src="../../../common/theme/themes.css"></style>

<style scoped>
.wheel {
  position: relative;
  width: min(100%, 34vh);
  aspect-ratio: 1;
  margin: 0 auto;
  font-family: var(--font-display);
}
</style>

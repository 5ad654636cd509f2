<script setup lang="ts">
import { faceName } from '@shared/messages'
import type { Face } from '@shared/vocabulary'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import { designWedge } from '../../common/wheel/wedge-design'
import { useStage } from '../state/context'

const props = defineProps<{ face: Face; position: number }>()
const t = useTranslator()

const { currency } = useStage()
const design = computed(() => designWedge(props.face, props.position, currency.value, t))
</script>

<!-- What the next consonant is played for, in the colours of its wedge. -->
<template>
  <div class="current-wedge" :style="{ '--fill': design.fill, color: design.ink }">
    <FitText class="name" :text="faceName(face, t)" :size="face.kind === 'cash' ? 76 : 46" wrap />
    <FitText
      v-if="face.value > 0"
      class="worth"
      :text="face.kind === 'cash' ? t('board.a-letter') : `${t.money(face.value)} ${t('board.a-letter')}`"
      :size="30"
    />
  </div>
</template>

<style scoped>
.current-wedge {
  display: flex;
  flex-direction: column;
  padding: 6px 30px 8px;
  background: linear-gradient(#fff3, transparent 55%), var(--fill);
  font-weight: 900;
  line-height: 1.05;
  clip-path: polygon(0 0, 100% 0, calc(100% - 30px) 100%, 30px 100%);
}

.name {
  flex: 1;
}

.worth {
  height: 36px;
  margin-inline: 6px;
  font-weight: 800;
}
</style>

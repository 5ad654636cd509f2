<script setup lang="ts">
import type { BoardView } from '@shared/board-view'
import { computed } from 'vue'
import type { Moment } from '../../common/moment'
import TokenIcon from '../../common/TokenIcon.vue'
import { useTranslator } from '../../common/translator'
import ExpressPicture from '../../common/wheel/pictures/ExpressPicture.vue'
import LowerThird from './LowerThird.vue'
import MomentBand from './MomentBand.vue'
import MysteryFlip from './MysteryFlip.vue'

const props = defineProps<{ moment: Moment | null; view: BoardView }>()
const t = useTranslator()

const holder = computed(() => {
  const { moment, view } = props
  return moment && 'seatId' in moment ? view.podiums.find((podium) => podium.id === moment.seatId) : undefined
})
const name = computed(() => holder.value?.name)
const pickUp = computed(
  () => name.value && t('board.picks-up', { name: name.value, team: holder.value?.team ? name.value : '' }),
)

/** The turn clock running out does not end the puzzle. */
const endsPuzzle = computed(() => {
  const { scene } = props.view
  return scene.kind === 'puzzle' && ['toss-up', 'bonus', 'everyone'].includes(scene.mode)
})
</script>

<template>
  <div v-if="moment" :key="moment.kind" class="moment" :data-moment="moment.kind">
    <LowerThird v-if="moment.kind === 'token'" :title="moment.name" :caption="pickUp">
      <TokenIcon :kind="moment.token" />
    </LowerThird>
    <template v-else-if="moment.kind === 'time-up'">
      <LowerThird v-if="endsPuzzle" :title="t('board.time-up')" />
      <div v-else class="clock-tag">{{ t('board.time-up') }}</div>
    </template>
    <template v-else>
      <div class="shade" />
      <MysteryFlip v-if="moment.kind === 'mystery-flip'" :prize="moment.prize" />
      <MomentBand v-else-if="moment.kind === 'express'" tone="express" :title="t('name.express')">
        <svg viewBox="-52 -52 104 104" aria-hidden="true"><ExpressPicture /></svg>
      </MomentBand>
      <MomentBand v-else-if="moment.kind === 'final-spin'" tone="final-spin" :title="t('segment.final-spin')">
        <svg viewBox="0 0 100 100" fill="var(--bulb)" aria-hidden="true">
          <path
            d="M50 4a7 7 0 0 1 7 8c16 4 21 18 21 34 0 14 4 22 13 27v6H9v-6c9-5 13-13 13-27 0-16 5-30 21-34a7 7 0 0 1 7-8z"
          />
          <path d="M38 84h24a12 12 0 0 1-24 0z" />
        </svg>
      </MomentBand>
      <MomentBand v-else :tone="moment.kind" :title="t(`name.${moment.kind}`)" :caption="name" />
    </template>
  </div>
</template>

<style scoped>
.moment {
  position: absolute;
  inset: 0 0 auto;
  height: var(--floor-top);
}

.shade {
  position: absolute;
  inset: -220px -340px 0;
  background: #020310a8;
  animation: dim 200ms backwards;
}

.clock-tag {
  position: absolute;
  top: 406px;
  left: 11px;
  width: 168px;
  padding: 10px 0;
  border: 2px solid #fff;
  border-radius: 14px;
  background: var(--alarm);
  font-size: 28px;
  text-align: center;
  animation: dim 200ms backwards;
}

.moment svg:not(.token-icon) {
  width: 180px;
}

.transparent .shade {
  display: none;
}

@keyframes dim {
  from {
    opacity: 0;
  }
}
</style>

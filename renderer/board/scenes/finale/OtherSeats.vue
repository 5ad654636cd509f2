<script setup lang="ts">
import type { Podium, Standing } from '@shared/board-view'
import { computed } from 'vue'
import FitText from '../../../common/FitText.vue'
import { placeStyle } from '../../../common/places'
import { useTranslator } from '../../../common/translator'

const props = defineProps<{ seats: Standing[]; podiums: Podium[] }>()
const t = useTranslator()

const across = computed(() => (props.seats.length > 9 ? 4 : 3))
</script>

<template>
  <div class="other-seats" :class="{ few: seats.length <= 6 }" :style="{ '--across': across }">
    <div
      v-for="{ id, rank, name, place, total } in seats"
      :key="id"
      class="seat"
      role="group"
      :aria-label="name"
      :data-status="podiums.find((podium) => podium.id === id)?.status ?? 'waiting'"
      :style="placeStyle(place)"
    >
      <span class="rank">{{ rank }}</span>
      <FitText class="name" :text="name" :size="38" />
      <FitText class="total" :text="t.money(total)" :size="34" />
    </div>
  </div>
</template>

<style scoped>
.other-seats {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 6px 12px;
}

.seat {
  display: flex;
  gap: 12px;
  width: calc(100% / var(--across) - 12px);
  height: 46px;
  padding-right: 14px;
  border-left: 8px solid var(--place);
  background: var(--panel-low);
  color: var(--ink-soft);
}

.few .seat {
  height: 58px;
}

.rank {
  flex: 0 0 48px;
  align-self: center;
  text-align: right;
}

.name {
  --align: left;

  flex: 5;
}

.total {
  --align: right;

  flex: 3;
}
</style>

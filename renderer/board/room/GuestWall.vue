<script setup lang="ts">
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import { wallSlots } from './wall-slots'

/** The first few guests get larger slots. */
const FEW = 12
const MANY = 24

const props = defineProps<{ names: string[]; count: number; narrow: boolean }>()
const t = useTranslator()

const isCrowded = computed(() => props.count > FEW)
const slots = computed(() => wallSlots(props.names, props.count, isCrowded.value ? MANY : FEW))
const columns = computed(() => (props.narrow ? 1 : 2) + (isCrowded.value ? 1 : 0))
</script>

<template>
  <div class="guest-wall panel-box">
    <FitText class="count" :text="count > 0 ? t('join.count', { count }) : t('room.waiting')" :size="64" tabular />
    <div class="slots" role="list" :aria-label="t('spoken.joined')" :style="{ '--columns': columns }">
      <div v-for="(name, slot) in slots" :key="slot" class="slot">
        <div v-if="name !== null" :key="name" class="tag" role="listitem">
          <FitText :text="name" :size="isCrowded ? 42 : 52" wrap />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped src="./panel.css"></style>

<style scoped>
.guest-wall {
  display: grid;
  grid-template-rows: 84px 1fr;
  padding: 6px 16px 16px;
}

.count {
  color: var(--accent);
  font-weight: 900;
}

.slots {
  display: grid;
  grid-auto-rows: 1fr;
  grid-template-columns: repeat(var(--columns), 1fr);
  gap: 7px;
}

.slot,
.tag {
  display: grid;
  border-radius: 12px;
}

.slot {
  background: #ffffff17;
}

.tag {
  padding: 3px 10px;
  background: var(--tile-face);
  color: #0b0b12;
  animation: turn-in 300ms ease-out backwards;
}

@keyframes turn-in {
  from {
    transform: scaleY(0);
  }
}
</style>

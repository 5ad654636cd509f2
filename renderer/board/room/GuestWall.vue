<script setup lang="ts">
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import { wallSlots } from './wall-slots'

/** The fewer guests there are, the larger their names. */
const WALLS = [
  { slots: 8, columns: 2, size: 72 },
  { slots: 14, columns: 2, size: 54 },
]
const CROWDED = { slots: 24, columns: 3, size: 42 }

const props = defineProps<{ names: string[]; count: number; narrow: boolean }>()
const t = useTranslator()

const newest = computed(() => props.names.at(-1))
const wall = computed(() => WALLS.find(({ slots }) => props.count - 1 <= slots) ?? CROWDED)
const slots = computed(() => wallSlots(props.names.slice(0, -1), props.count - 1, wall.value.slots))
const columns = computed(() => wall.value.columns - (props.narrow ? 1 : 0))
</script>

<!-- The latest to arrive has their name in gold, and goes on to the wall when the next one comes. -->
<template>
  <div class="guest-wall veiled">
    <FitText class="count kicker" :text="count > 0 ? t('join.count', { count }) : ''" :size="44" tabular />
    <div class="names" role="list" :aria-label="t('spoken.joined')" :style="{ '--columns': columns }">
      <div class="newest slanted" :class="{ gilded: newest }" role="listitem">
        <FitText :key="count" class="arrival" :text="newest ?? t('room.waiting')" :size="newest ? 96 : 64" />
        <i v-if="newest" :key="count" class="glint" />
      </div>
      <div v-for="(name, slot) in slots" :key="slot" class="slot">
        <FitText v-if="name" :key="name" class="name" role="listitem" :text="name" :size="wall.size" wrap />
      </div>
    </div>
  </div>
</template>

<style scoped src="./panel.css"></style>

<style scoped>
.guest-wall {
  display: grid;
  grid-template-rows: 76px 1fr;
}

.count {
  color: var(--accent);
  font-weight: 900;
}

.names {
  --align: center;

  display: grid;
  grid-auto-rows: 1fr;
  grid-template: 140px / repeat(var(--columns), 1fr);
  gap: 0 24px;
}

.newest {
  --slant: 26px;

  position: relative;
  display: grid;
  grid-column: 1 / -1;
  margin-bottom: 16px;
  padding: 0 40px;
  font-weight: 900;
}

.newest:not(.gilded) {
  background: var(--slab);
}

.glint {
  position: absolute;
  inset: 0 auto 0 100%;
  width: 40%;
  background: linear-gradient(102deg, transparent 20%, #fffc, transparent 80%);
  animation: glint 900ms 200ms ease-in-out backwards;
}

.slot {
  display: grid;
  padding: 3px 0;
}

.slot:has(.name) {
  border-bottom: 2px solid color-mix(in srgb, var(--edge) 26%, transparent);
}

.arrival,
.name {
  animation: arrive 420ms cubic-bezier(0.1, 0.8, 0.2, 1) backwards;
}

@keyframes arrive {
  from {
    opacity: 0.3;
    transform: translateY(-60%);
  }
}

@keyframes glint {
  from {
    transform: translateX(-350%);
  }
}
</style>

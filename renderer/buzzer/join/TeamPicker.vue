<script setup lang="ts">
import { Check } from '@lucide/vue'
import type { PhoneRoom } from '@shared/room'
import type { SeatId } from '@shared/vocabulary'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'

const props = defineProps<{ teams: PhoneRoom['teams'] }>()
const picked = defineModel<SeatId | null>({ required: true })
const t = useTranslator()

/** As many as the names allow, so that twelve tables need no scrolling. */
const columns = computed(() => {
  const longest = Math.max(...props.teams.map(({ name }) => name.length))
  if (props.teams.length > 6 && longest <= 8) return 3
  return props.teams.length > 3 && longest <= 16 ? 2 : 1
})
</script>

<template>
  <fieldset>
    <legend>{{ t('guest.your-team') }}</legend>
    <div class="teams" :style="{ '--columns': columns }">
      <label
        v-for="{ id, name, colour } in teams"
        :key="id"
        :class="{ picked: id === picked }"
        :style="placeStyle(colour)"
      >
        <input v-model="picked" type="radio" name="team" :value="id" />
        <Check class="tick" :size="14" :stroke-width="4" aria-hidden="true" />
        <FitText class="team" :text="name" :size="16" wrap />
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset,
legend {
  min-width: 0;
  padding: 0;
  border: 0;
}

.teams {
  display: grid;
  grid-template-columns: repeat(var(--columns), 1fr);
  gap: 6px;
  padding: 6px 0 2px;
}

label {
  position: relative;
  display: flex;
  align-items: center;
  height: 46px;
  border: 2px solid var(--place);
  border-radius: 10px;
  background: linear-gradient(90deg, var(--place) 16px, var(--panel-low) 0);
}

.picked {
  border-color: #fff;
  background: var(--place);
  color: var(--place-ink);
}

label:has(:focus-visible) {
  outline: 3px solid var(--ink);
}

input {
  position: absolute;
  z-index: 1;
  width: 100%;
  height: 100%;
  opacity: 0;
}

.tick {
  flex: none;
  margin-left: 2px;
  visibility: hidden;
}

.picked .tick {
  visibility: visible;
}

.team {
  flex: 1;
  height: 40px;
  margin: 0 4px;
  line-height: 1.1;
}
</style>

<script setup lang="ts" generic="Id extends string | number">
import type { Place } from '@shared/vocabulary'
import { useId } from 'vue'
import SeatName from './SeatName.vue'

const props = defineProps<{
  heading: string
  picks: { id: Id; name: string; colour: Place | null; note: string | null; figure: string }[]
  /** Only one can be chosen. */
  single: boolean
}>()
const chosen = defineModel<Id[]>({ required: true })
const group = useId()

function toggle(id: Id): void {
  const others = props.single ? [] : chosen.value.filter((each) => each !== id)
  chosen.value = chosen.value.includes(id) ? others : [...others, id]
}
</script>

<template>
  <div class="stacked gap-6 pick-list" :role="single ? 'radiogroup' : 'group'" :aria-label="heading">
    <h3>{{ heading }}</h3>
    <div class="stacked gap-4 picks">
      <label v-for="{ id, name, colour, note, figure } in picks" :key="id" class="option-card">
        <input
          :type="single ? 'radio' : 'checkbox'"
          :name="group"
          :checked="chosen.includes(id)"
          @change="toggle(id)"
        />
        <SeatName class="name" :name="name" :colour="colour" />
        <span v-if="note" class="aside one-line note" :title="note">{{ note }}</span>
        <span class="push no-shrink">{{ figure }}</span>
      </label>
    </div>
  </div>
</template>

<style scoped>
.pick-list {
  min-height: 0;
}
.picks {
  overflow-y: auto;
}
.option-card {
  flex: none;
  padding-block: 7px;
}
.name {
  font-weight: 600;
}
.note {
  flex: 1 1 0;
}
</style>

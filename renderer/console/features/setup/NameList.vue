<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { fitsIn } from '@shared/names'
import { MAX_NAME_LENGTH, MAX_SEATS, MIN_SEATS, seatPlace } from '@shared/vocabulary'
import { nextTick, onMounted, useTemplateRef } from 'vue'
import { placeColour } from '../../../common/places'
import { isTouch } from '../../core/device'
import AppButton from '../../ui/AppButton.vue'

const names = defineModel<string[]>({ required: true })
const list = useTemplateRef('list')

function focusField(index: number): void {
  const field = list.value?.querySelectorAll('input')[index]
  field?.focus()
  field?.select()
}

async function add(): Promise<void> {
  const index = names.value.length
  names.value = [...names.value, '']
  await nextTick()
  focusField(index)
}

/** Enter goes on to the next empty field, and starts the show once there is none. */
function onEnter(event: KeyboardEvent, index: number): void {
  const nextEmpty = names.value.findIndex((name, other) => other > index && name.trim() === '')
  if (nextEmpty === -1) return
  event.preventDefault()
  focusField(nextEmpty)
}

// On a touch screen that would raise a keyboard over the page.
onMounted(() => isTouch.value || focusField(0))
</script>

<template>
  <ol ref="list" class="stacked gap-8" :class="{ long: names.length > 8 }">
    <li v-for="(name, index) in names" :key="index" class="inline">
      <span class="swatch" :style="{ background: placeColour(seatPlace(index)) }" />
      <input
        v-model="names[index]"
        type="text"
        :aria-invalid="!fitsIn(name.trim(), MAX_NAME_LENGTH) || undefined"
        :aria-label="`Contestant ${index + 1}`"
        :placeholder="`Contestant ${index + 1}`"
        @keydown.enter="onEnter($event, index)"
      />
      <AppButton
        v-if="names.length > MIN_SEATS"
        tone="quiet"
        size="small"
        tabindex="-1"
        :icon="X"
        :aria-label="`Remove seat ${index + 1}`"
        @press="names = names.toSpliced(index, 1)"
      />
    </li>
  </ol>
  <AppButton v-if="names.length < MAX_SEATS" :icon="Plus" data-repeats @press="add">Add a contestant</AppButton>
</template>

<style scoped>
.swatch {
  flex: 0 0 6px;
  height: 38px;
  border-radius: 3px;
}
input {
  flex: 1;
  width: 0;
  height: 38px;
  font-size: 16px;
}
.long {
  gap: 3px;
}
.mouse .long :is(input, .swatch) {
  height: 30px;
}
</style>

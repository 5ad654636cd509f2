<script setup lang="ts">
import { Bot, HandHelping, Plus, X } from '@lucide/vue'
import { fitsIn } from '@shared/names'
import type { Introduction } from '@shared/seat-options'
import { MAX_NAME_LENGTH, MAX_SEATS, MIN_SEATS, seatPlace } from '@shared/vocabulary'
import { nextTick, onMounted, ref, useTemplateRef } from 'vue'
import { placeColour } from '../../../common/places'
import { isTouch } from '../../core/device'
import AppButton from '../../ui/AppButton.vue'
import AssetField from '../../ui/AssetField.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import SeatOptionsFields from '../seats/SeatOptionsFields.vue'
import { optionsAt, removeSeatDraft, seatDrafts } from './seat-draft'

const COMPUTER_NAMES = [
  'Robo',
  'Chip',
  'Pixel',
  'Widget',
  'Gizmo',
  'Dot',
  'Bolt',
  'Cog',
  'Beep',
  'Spark',
  'Zip',
  'Tick',
]

const names = defineModel<string[]>({ required: true })
const list = useTemplateRef('list')

/** The seat whose help is being chosen. */
const open = ref<number | null>(null)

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

/** It takes the last empty seat, if there is one. */
function addComputer(): void {
  const empty = names.value.findLastIndex((name) => name.trim() === '')
  const index = empty > 0 ? empty : names.value.length
  names.value = names.value.toSpliced(index, 1, COMPUTER_NAMES.find((name) => !names.value.includes(name)) ?? '')
  seatDrafts.value[index] = { helps: [], computer: 'fair' }
}

function introduce(changes: Introduction): void {
  if (open.value !== null) seatDrafts.value[open.value] = { ...optionsAt(open.value), ...changes }
}

function remove(index: number): void {
  removeSeatDraft(index, names.value.length)
  names.value = names.value.toSpliced(index, 1)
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
    <li v-for="(name, index) in names" :key="index" class="inline gap-4">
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
        tone="quiet"
        size="small"
        :class="['no-shrink', { set: optionsAt(index).computer || optionsAt(index).helps.length > 0 }]"
        :icon="optionsAt(index).computer ? Bot : HandHelping"
        :aria-label="`Help or a computer for seat ${index + 1}`"
        title="Help, a computer, a photograph or a fact"
        @press="open = index"
      >
        <template v-if="optionsAt(index).computer" #default>{{ optionsAt(index).computer }}</template>
      </AppButton>
      <AppButton
        v-if="names.length > MIN_SEATS"
        tone="quiet"
        size="small"
        tabindex="-1"
        :icon="X"
        :aria-label="`Remove seat ${index + 1}`"
        @press="remove(index)"
      />
    </li>
  </ol>
  <div v-if="names.length < MAX_SEATS" class="inline gap-6 adding">
    <AppButton class="grow" :icon="Plus" data-repeats @press="add">Add a contestant</AppButton>
    <AppButton :icon="Bot" aria-label="Add a computer" title="Add a computer" data-repeats @press="addComputer" />
  </div>
  <ModalDialog
    v-if="open !== null"
    :heading="names[open]?.trim() || `Contestant ${open + 1}`"
    :width="520"
    @close="open = null"
  >
    <p class="aside">For a young or a new player. The board does not say who has help.</p>
    <SeatOptionsFields :model-value="optionsAt(open)" @update:model-value="seatDrafts[open] = $event" />
    <p class="aside">For the interviews.</p>
    <AssetField
      kind="picture"
      noun="a photograph"
      :asset="optionsAt(open).photo"
      @change="introduce({ photo: $event })"
    />
    <input
      type="text"
      class="fact"
      aria-label="A fact about them"
      placeholder="A fact about them"
      maxlength="160"
      :value="optionsAt(open).fact"
      @input="introduce({ fact: ($event.target as HTMLInputElement).value })"
    />
    <AppButton tone="primary" @press="open = null">Done</AppButton>
  </ModalDialog>
</template>

<style scoped>
.app-button.set {
  color: var(--gold);
}
li > .app-button {
  padding-inline: 5px;
}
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
.fact {
  flex: none;
  width: auto;
}
.long {
  gap: 3px;
}
.mouse .long :is(input, .swatch) {
  height: 30px;
}
</style>

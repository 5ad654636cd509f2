<script setup lang="ts">
import type { ShowCommand } from '@shared/commands'
import { faceName } from '@shared/messages'
import type { Face } from '@shared/vocabulary'
import { computed, ref } from 'vue'
import { useTranslator } from '../../../common/translator'
import { isTouch } from '../../core/device'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import MoneyField from '../../ui/MoneyField.vue'

const props = defineProps<{ faces: Face[] | null }>()
const emit = defineEmits<{ close: [] }>()
const store = useConsole()
const t = useTranslator()
const other = ref<number | ''>('')

const wedges = computed(() =>
  (props.faces ?? []).map((face, position) => ({
    ...face,
    position,
    name: faceName(face, t),
  })),
)
const distinct = computed(() =>
  wedges.value.filter(
    ({ name, value }, at, all) => all.findIndex((each) => each.name === name && each.value === value) === at,
  ),
)
const cash = computed(() => distinct.value.filter(({ kind }) => kind === 'cash').sort((a, b) => a.value - b.value))

// Wedges of one name that differ are all listed: two Mysteries hide different things, and two Steals may cover different cash.
const specials = computed(() =>
  wedges.value
    .filter((wedge) => wedge.kind === 'mystery' || (wedge.kind !== 'cash' && distinct.value.includes(wedge)))
    .map((wedge, _, listed) =>
      wedge.kind === 'mystery' || listed.some((other) => other !== wedge && other.name === wedge.name)
        ? { ...wedge, name: `${wedge.name} (wedge ${wedge.position + 1})` }
        : wedge,
    ),
)

async function enter(command: ShowCommand): Promise<void> {
  if (!(await store.step(command))) emit('close')
}
</script>

<template>
  <ModalDialog heading="Where did your wheel stop?" :width="600" @close="emit('close')">
    <template v-if="faces">
      <div v-for="(group, index) in [cash, specials]" :key="index" :class="['wedges', { specials: index > 0 }]">
        <AppButton
          v-for="{ name, position } in group"
          :key="position"
          :title="name"
          @press="enter({ type: 'enter-wedge', position, third: 1 })"
        >
          {{ name }}
        </AppButton>
      </div>
      <form class="other" @submit.prevent="enter({ type: 'enter-cash', value: Number(other) })">
        <MoneyField v-model="other" label="Any amount" :autofocus="!isTouch" />
        <AppButton tone="primary" data-chord="Enter" submit>Enter</AppButton>
      </form>
    </template>
    <p v-else>If you spin a real wheel, enter its result here in place of a spin. No spin is due just now.</p>
  </ModalDialog>
</template>

<style scoped>
.wedges {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 6px;
}
.specials {
  grid-template-columns: repeat(3, 1fr);
}
.other {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 10px;
}
@media (width < 520px) {
  .specials {
    grid-template-columns: repeat(2, 1fr);
  }
  .other {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>

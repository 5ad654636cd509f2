<script setup lang="ts">
import { figure, tally } from '@shared/tally'
import type { Selection } from '@shared/workshop-commands'
import type { PackSummary } from '@shared/workshop-view'
import { ref } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'

const props = defineProps<{ selection: Selection; count: number; targets: PackSummary[] }>()
const emit = defineEmits<{ close: [] }>()
const store = useConsole()
const packId = ref(props.targets[0]?.id ?? '')
const name = ref('')

async function copy(): Promise<void> {
  const target = { packId: packId.value || undefined, name: name.value.trim() || undefined }
  if (!(await store.send({ type: 'copy-puzzles', selection: props.selection, ...target }))) emit('close')
}
</script>

<template>
  <ModalDialog :heading="`Copy ${tally(count, 'puzzle')} to`" :width="480" @close="emit('close')">
    <form class="stacked" @submit.prevent="copy">
      <div class="stacked gap-5 scrolling targets" role="radiogroup" aria-label="Pack">
        <label v-for="target in targets" :key="target.id" class="option-card">
          <input v-model="packId" type="radio" name="target" :value="target.id" :autofocus="target.id === packId" />
          <strong class="one-line" :title="target.name">{{ target.name }}</strong>
          <span class="aside push no-shrink">{{ figure(target.size) }}</span>
        </label>
        <label class="option-card">
          <input v-model="packId" type="radio" name="target" value="" aria-label="A new pack" />
          <strong class="no-shrink">A new pack</strong>
          <input
            v-model="name"
            class="name"
            type="text"
            aria-label="Name of the new pack"
            placeholder="My puzzles"
            :autofocus="targets.length === 0"
            @input="packId = ''"
            @click="packId = ''"
          />
        </label>
      </div>
      <AppButton class="push" tone="primary" chord="Enter" submit>Copy</AppButton>
    </form>
  </ModalDialog>
</template>

<style scoped>
.targets {
  max-height: 50vh;
}
.option-card .name {
  flex: 1;
}
</style>

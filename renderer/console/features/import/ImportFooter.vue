<script setup lang="ts">
import { Check } from '@lucide/vue'
import { chordOf } from '@shared/keys'
import { tally } from '@shared/tally'
import type { ImportView, WorkshopView } from '@shared/workshop-view'
import { computed, nextTick, ref, watch } from 'vue'
import { useKeys } from '../../core/keys'
import { intendedPack } from '../../core/start-import'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import { flushTyping } from './commands'
import SealSwitch from './SealSwitch.vue'

const props = defineProps<{ workshop: WorkshopView; importing: ImportView }>()
const store = useConsole()
const preview = computed(() => props.importing.preview)
const isParts = computed(() => preview.value?.kind === 'parts')

/** A sealed import cannot go into an unsealed pack, where its answers would show. */
const targets = computed((): { id: string; name: string }[] => {
  if (isParts.value) return props.workshop.plans
  const { packs } = props.workshop
  return packs.filter(
    ({ origin, sealed, size }) => origin === 'own' && (!props.importing.sealed || sealed || size === 0),
  )
})

function likelyTarget(): string {
  const { screen } = store
  if (screen.name === 'builder') return screen.planId ?? ''
  const open = screen.name === 'library' ? props.workshop.packs.find(({ id }) => id === screen.packId) : undefined
  return intendedPack.value ?? (open?.size === 0 ? open.id : '')
}

const wanted = ref(likelyTarget())
const into = computed(() => targets.value.find(({ id }) => id === wanted.value)?.id)
const name = ref('')
const usualName = computed(() => (preview.value?.kind === 'puzzles' ? preview.value.name : 'My show'))

const verb = computed(() => {
  if (preview.value?.kind === 'show') return 'Open this show'
  return preview.value?.kind === 'puzzles' && preview.value.count > 0
    ? `Import ${tally(preview.value.count, 'puzzle')}`
    : 'Import'
})
const isReady = computed(() =>
  preview.value?.kind === 'puzzles'
    ? preview.value.count > 0
    : preview.value !== null && preview.value.kind !== 'failed',
)

/** Import was pressed before the latest typing had been read. */
const isWaiting = ref(false)
watch(
  () => isWaiting.value && props.importing.progress === null,
  (isDue) => isDue && void finish(),
)

async function finishOnceRead(): Promise<void> {
  await flushTyping()
  if (props.importing.file === null && props.importing.progress !== null) isWaiting.value = true
  else await finish()
}

async function finish(): Promise<void> {
  isWaiting.value = false
  if (preview.value?.kind === 'failed') return store.remarkOn('There is nothing to import.')
  if (await store.send({ type: 'finish-import', into: into.value, name: name.value.trim() || undefined })) return
  await showImported()
}

/** Opens what was just imported. Set-up and an open show stay on screen, since they pick up a new pack themselves. */
async function showImported(): Promise<void> {
  const { packId, planId } = store.view.workshop?.outcome ?? {}
  const { screen } = store
  if (planId) store.screen = { name: 'builder', planId }
  else if (screen.name !== 'setup' && screen.name !== 'lesson' && !(screen.name === 'builder' && screen.planId)) {
    store.screen = { name: 'library', packId }
    await nextTick()
    document.querySelector<HTMLElement>('[data-after-import]')?.focus()
  }
}

useKeys({
  onKeyDown(event, stroke) {
    if (chordOf(stroke, []) !== 'Ctrl+Enter') return
    event.preventDefault()
    void finishOnceRead()
  },
})
</script>

<template>
  <div class="inline footer">
    <SealSwitch v-if="!isParts" :importing="importing" />
    <form class="inline push" @submit.prevent="finishOnceRead">
      <template v-if="preview?.kind === 'puzzles' || isParts">
        <label for="import-into">Into</label>
        <select id="import-into" :value="into ?? ''" @change="wanted = ($event.target as HTMLSelectElement).value">
          <option value="">{{ isParts ? 'A new show' : 'A new pack' }}</option>
          <option v-for="target in targets" :key="target.id" :value="target.id">{{ target.name }}</option>
        </select>
        <input
          v-if="!into"
          v-model="name"
          type="text"
          :aria-label="isParts ? 'Name of the new show' : 'Name of the new pack'"
          :placeholder="usualName"
        />
      </template>
      <AppButton
        tone="primary"
        :icon="Check"
        chord="Ctrl+Enter"
        :aria-disabled="!isReady || undefined"
        :autofocus="importing.text === null"
        submit
      >
        {{ verb }}
      </AppButton>
    </form>
  </div>
</template>

<style scoped>
.footer {
  gap: 16px;
  padding-top: 12px;
  border-top: 1px solid var(--line);
}
form {
  min-width: 0;
}
select,
input,
.app-button {
  height: 40px;
  text-overflow: ellipsis;
}
select {
  width: 150px;
  min-width: 120px;
}
select:has(+ .app-button) {
  width: 320px;
}
input {
  width: 220px;
}
input::placeholder {
  color: var(--soft);
}
.app-button {
  flex: none;
  margin-left: 4px;
  padding: 0 14px;
}
.narrow .footer,
.narrow form {
  flex-wrap: wrap;
  gap: 8px;
}
.narrow form,
.narrow form > :is(select, input, .app-button) {
  flex-grow: 1;
}
.narrow input {
  width: 130px;
}
</style>

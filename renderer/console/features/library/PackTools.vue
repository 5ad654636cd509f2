<script setup lang="ts">
import { Copy, Download, Languages, Lock, LockOpen, Pencil, RotateCcw, Trash2 } from '@lucide/vue'
import { isSameAlphabet, type NamedAlphabet } from '@shared/puzzles'
import type { WorkshopCommand } from '@shared/workshop-commands'
import type { PackSummary } from '@shared/workshop-view'
import { computed, ref, type Component } from 'vue'
import { useConsole } from '../../core/store'
import { alphabetName } from '../../ui/alphabet-name'
import AlphabetDialog from '../../ui/AlphabetDialog.vue'
import AppButton from '../../ui/AppButton.vue'
import UnsealDialog from '../../ui/UnsealDialog.vue'
import ExportDialog from './ExportDialog.vue'
import NameDialog from './NameDialog.vue'
import { openCopyOf } from './navigation'
import { afterOpenEdit } from './open-edit'

type Dialog = 'rename' | 'alphabet' | 'export' | 'unseal'
type Changes = Omit<WorkshopCommand & { type: 'change-pack' }, 'type' | 'packId'>

const props = defineProps<{ pack: PackSummary; alphabets: NamedAlphabet[] }>()
const store = useConsole()
const dialog = ref<Dialog | null>(null)

async function change(changes: Changes): Promise<void> {
  if (!(await store.send({ type: 'change-pack', packId: props.pack.id, ...changes }))) dialog.value = null
}

const tools = computed(() => {
  const { id: packId, origin, sealed, size, played, alphabet } = props.pack
  const isOwn = origin === 'own'
  const tool = (isOffered: boolean, label: string, icon: Component, press: () => unknown) =>
    isOffered ? [{ label, icon, press }] : []
  const open = (which: Dialog) => () => (dialog.value = which)
  return [
    tool(isOwn, 'Rename', Pencil, open('rename')),
    tool(isOwn, `Alphabet: ${alphabetName(alphabet, props.alphabets) ?? 'its own'}`, Languages, open('alphabet')),
    tool(size > 0, 'Make a copy', Copy, () => openCopyOf(packId)),
    tool(size > 0, 'Export', Download, open('export')),
    tool(isOwn && !sealed && size > 0, 'Seal', Lock, () => change({ sealed: true })),
    tool(isOwn && sealed, 'Unseal', LockOpen, open('unseal')),
    tool(played > 0, 'Forget played', RotateCcw, () => store.send({ type: 'forget-played', packId })),
    tool(isOwn, 'Delete pack', Trash2, () => store.send({ type: 'delete-pack', packId })),
  ].flat()
})
</script>

<template>
  <div class="tools">
    <AppButton
      v-for="{ label, icon, press } in tools"
      :key="label"
      tone="quiet"
      size="small"
      :icon="icon"
      @press="afterOpenEdit(press)"
    >
      {{ label }}
    </AppButton>
  </div>
  <NameDialog
    v-if="dialog === 'rename'"
    heading="Rename the pack"
    verb="Rename"
    :name="pack.name"
    @name="$event.trim() === pack.name ? (dialog = null) : change({ name: $event })"
    @close="dialog = null"
  />
  <AlphabetDialog
    v-else-if="dialog === 'alphabet'"
    :alphabet="pack.alphabet"
    :known="alphabets"
    @choose="isSameAlphabet($event, pack.alphabet) ? (dialog = null) : change({ alphabet: $event })"
    @close="dialog = null"
  />
  <ExportDialog v-else-if="dialog === 'export'" :pack="pack" @close="dialog = null" />
  <UnsealDialog v-else-if="dialog === 'unseal'" @unseal="change({ sealed: false })" @close="dialog = null" />
</template>

<style scoped>
.tools {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  margin-left: -8px;
  color: var(--soft);
}
:where(.mouse) .app-button:hover {
  color: var(--ink);
}
</style>

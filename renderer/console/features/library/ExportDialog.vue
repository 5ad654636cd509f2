<script setup lang="ts">
import { Download } from '@lucide/vue'
import { EXPORT_FORMATS, type ExportFormat } from '@shared/importing'
import type { PackSummary } from '@shared/workshop-view'
import { ref } from 'vue'
import { localSeparator } from '../../core/spreadsheet'
import { useConsole } from '../../core/store'
import ModalDialog from '../../ui/ModalDialog.vue'

const PURPOSES: Record<ExportFormat, string> = {
  json: 'For another Wheelhouse. It keeps everything.',
  csv: 'For a spreadsheet.',
  dta: 'For the 1988 program: three-word puzzles in its six categories.',
}

const props = defineProps<{ pack: PackSummary }>()
const emit = defineEmits<{ close: [] }>()
const store = useConsole()
const separator = ref(localSeparator())

async function save(format: ExportFormat): Promise<void> {
  if (!(await store.send({ type: 'export-pack', packId: props.pack.id, format, separator: separator.value })))
    emit('close')
}
</script>

<template>
  <ModalDialog heading="Export" :width="520" @close="emit('close')">
    <div class="stacked gap-6">
      <button
        v-for="(format, index) in EXPORT_FORMATS"
        :key="format"
        type="button"
        class="option-card hoverable"
        :autofocus="index === 0"
        @click="save(format)"
      >
        <Download :size="18" />
        <span>
          <strong>{{ format.toUpperCase() }}</strong>
          <span class="aside">{{ PURPOSES[format] }}</span>
        </span>
      </button>
    </div>
    <label class="inline aside">
      <input v-model="separator" type="checkbox" true-value=";" false-value="," />
      Part CSV cells with semicolons, for an Excel that writes 1,5 and not 1.5
    </label>
    <p v-if="pack.sealed" class="aside">This pack is sealed, but whoever opens the file can read its answers.</p>
  </ModalDialog>
</template>

<style scoped>
button {
  text-align: left;
}
</style>

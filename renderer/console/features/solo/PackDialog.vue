<script setup lang="ts">
import { ClipboardPaste, FileUp, Lock } from '@lucide/vue'
import { SOLO_PACK, type SoloView } from '@shared/solo'
import { computed } from 'vue'
import { importText, pickFile } from '../../core/start-import'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { tally } from '@shared/tally'
import { play } from './moves'

defineProps<{ game: SoloView }>()
const emit = defineEmits<{ close: [] }>()
const store = useConsole()

const packs = computed(() =>
  (store.view.workshop?.packs ?? [])
    .filter(({ size }) => size > 0)
    .toSorted((a, b) => Number(b.id === SOLO_PACK) - Number(a.id === SOLO_PACK)),
)

/** Sealed, or the preview would show the player the answers. */
function startImport(source: 'file' | 'list'): void {
  emit('close')
  void (source === 'file' ? pickFile(true) : importText('', true))
}
</script>

<template>
  <ModalDialog heading="Which puzzles?" :width="520" @close="$emit('close')">
    <form class="stacked" @submit.prevent="$emit('close')">
      <div class="one-column gap-5 scrolling packs" role="radiogroup" aria-label="Pack">
        <label v-for="{ id, name, sealed, size } in packs" :key="id" class="option-card">
          <input
            type="radio"
            name="solo-pack"
            :checked="id === game.pack.id"
            :autofocus="id === game.pack.id"
            @change="play({ type: 'choose-pack', packId: id })"
          />
          <strong class="one-line" :title="name">{{ name }}</strong>
          <Lock v-if="sealed" class="no-shrink" :size="14" role="img" aria-label="sealed" />
          <span class="aside push no-shrink">{{ tally(size, 'puzzle') }}</span>
        </label>
      </div>
      <p class="aside">
        {{ game.committed ? 'This round goes on, and the next comes from the pack that you choose.' : '' }}
        A file can be DTA, CSV, XLSX, ODS, DOCX, JSON or plain text. It comes in sealed, so that you see no answer.
      </p>
      <div class="inline">
        <AppButton :icon="FileUp" @press="startImport('file')">Open a file…</AppButton>
        <AppButton :icon="ClipboardPaste" @press="startImport('list')">Paste a list</AppButton>
        <AppButton class="push" tone="primary" chord="Enter" submit>Done</AppButton>
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
.packs {
  max-height: 50vh;
}
</style>

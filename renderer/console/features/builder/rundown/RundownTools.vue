<script setup lang="ts">
import { Dices, LockOpen, PinOff, RotateCcw } from '@lucide/vue'
import type { Length } from '@shared/plan'
import { computed, ref } from 'vue'
import { useConsole } from '../../../core/store'
import AppButton from '../../../ui/AppButton.vue'
import ModalDialog from '../../../ui/ModalDialog.vue'
import UnsealDialog from '../../../ui/UnsealDialog.vue'
import { useDraft } from '../edits/draft'
import { pinsOf, unpinAll } from '../edits/rundown'
import { withRundownOf } from '../edits/templates'
import TemplateChoice from '../parts/TemplateChoice.vue'

const store = useConsole()
const { planId, plan, change } = useDraft()

const pins = computed(() => pinsOf(plan.value))
const isChoosing = ref(false)
const isUnsealing = ref(false)

function unseal(): void {
  isUnsealing.value = false
  void store.send({ type: 'unseal-pins', planId })
}

async function startAgain(preset: string, length: Length): Promise<void> {
  const template = await window.desk.ask<'template'>({ type: 'template', preset, length })
  if (template) change('Start the rundown again', withRundownOf(plan.value, template))
  isChoosing.value = false
}
</script>

<template>
  <div class="inline tools">
    <AppButton
      size="small"
      :icon="Dices"
      :why-not="pins.every(Boolean) ? 'No segment is left to the draw.' : null"
      @press="store.send({ type: 'draw-pins', planId })"
    >
      Draw all
    </AppButton>
    <AppButton
      size="small"
      :icon="PinOff"
      :why-not="pins.some(Boolean) ? null : 'No puzzle is pinned.'"
      @press="change('Unpin every puzzle', unpinAll(plan))"
    >
      Unpin all
    </AppButton>
    <AppButton size="small" :icon="RotateCcw" @press="isChoosing = true"> Start again… </AppButton>
    <AppButton v-if="pins.some((pin) => pin?.sealed)" size="small" :icon="LockOpen" @press="isUnsealing = true">
      Unseal…
    </AppButton>
    <UnsealDialog v-if="isUnsealing" @unseal="unseal" @close="isUnsealing = false" />
    <ModalDialog v-if="isChoosing" heading="Start again from a template" :width="760" @close="isChoosing = false">
      <p class="aside">
        This replaces the rundown and its pins. Your rules, wheels, prizes and packs stay as they are.
      </p>
      <TemplateChoice question="Whose running order?" @choose="startAgain" />
    </ModalDialog>
  </div>
</template>

<style scoped>
.tools {
  flex-wrap: wrap;
  gap: 4px;
  padding: 8px;
  border-top: 1px solid var(--raised);
}
</style>

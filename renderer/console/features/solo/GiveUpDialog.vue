<script setup lang="ts">
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { play } from './moves'

const emit = defineEmits<{ close: [] }>()

function giveUp(): void {
  emit('close')
  void play({ type: 'give-up' })
}
</script>

<template>
  <ModalDialog heading="Give up this puzzle?" :width="440" @close="$emit('close')">
    <p>You see the answer and lose this round's money. Your total is safe.</p>
    <div class="inline">
      <AppButton class="push" autofocus @press="$emit('close')">Keep playing</AppButton>
      <AppButton tone="bad" @press="giveUp">Show the answer</AppButton>
    </div>
  </ModalDialog>
</template>

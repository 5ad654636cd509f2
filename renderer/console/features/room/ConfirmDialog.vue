<script setup lang="ts">
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'

defineProps<{ heading: string; yes: string; no: string }>()
const emit = defineEmits<{ confirm: []; close: [] }>()

function confirm(): void {
  emit('confirm')
  emit('close')
}
</script>

<!-- For what undo cannot take back. The harmless answer has the focus. -->
<template>
  <ModalDialog :heading="heading" :width="480" @close="emit('close')">
    <p><slot /></p>
    <div class="inline">
      <AppButton tone="bad" @press="confirm">{{ yes }}</AppButton>
      <AppButton class="push" autofocus @press="emit('close')">{{ no }}</AppButton>
    </div>
  </ModalDialog>
</template>

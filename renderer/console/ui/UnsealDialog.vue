<script setup lang="ts">
import { Eye, Lock } from '@lucide/vue'
import AppButton from './AppButton.vue'
import ModalDialog from './ModalDialog.vue'

const emit = defineEmits<{ unseal: []; close: [] }>()
</script>

<template>
  <ModalDialog heading="Show the answers?" :width="460" @close="emit('close')">
    <p>This unseals the answers and puts them on the screen. You can seal them again, but you will have seen them.</p>
    <div class="inline">
      <AppButton :icon="Eye" @press="emit('unseal')">Unseal and show them</AppButton>
      <AppButton class="push" tone="primary" :icon="Lock" autofocus @press="emit('close')">Keep sealed</AppButton>
    </div>
  </ModalDialog>
</template>

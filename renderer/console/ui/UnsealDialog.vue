<script setup lang="ts">
import { Eye, Lock } from '@lucide/vue'
import DeskButton from './DeskButton.vue'
import ModalDialog from './ModalDialog.vue'

const emit = defineEmits<{ unseal: []; close: [] }>()
</script>

<template>
  <ModalDialog heading="Show the answers?" :width="460" @close="emit('close')">
    <p>This unseals the answers and puts them on the screen. You can seal them again, but you will have seen them.</p>
    <div class="inline">
      <DeskButton :icon="Eye" @press="emit('unseal')">Unseal and show them</DeskButton>
      <DeskButton class="push" tone="primary" :icon="Lock" autofocus @press="emit('close')">Keep sealed</DeskButton>
    </div>
  </ModalDialog>
</template>

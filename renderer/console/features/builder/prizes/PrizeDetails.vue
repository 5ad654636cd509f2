<script setup lang="ts">
import type { Prize } from '@shared/show-parts'
import AppButton from '../../../ui/AppButton.vue'
import AssetField from '../../../ui/AssetField.vue'
import ModalDialog from '../../../ui/ModalDialog.vue'
import TextField from '../fields/TextField.vue'

type Details = Pick<Prize, 'picture' | 'description'>

defineProps<{ name: string; details: Details }>()
const emit = defineEmits<{ change: [changes: Details]; close: [] }>()
</script>

<template>
  <ModalDialog :heading="name" :width="520" @close="emit('close')">
    <p class="aside">With a picture or a description, it fills the board when it is won.</p>
    <AssetField
      kind="picture"
      noun="a picture"
      :asset="details.picture"
      @change="emit('change', { picture: $event })"
    />
    <label class="stacked gap-4">
      Description
      <TextField
        :value="details.description ?? ''"
        @commit="emit('change', { description: $event.trim() || undefined })"
      />
    </label>
    <AppButton tone="primary" @press="emit('close')">Done</AppButton>
  </ModalDialog>
</template>

<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'

const props = defineProps<{ heading: string; verb: string; name: string }>()
const emit = defineEmits<{ name: [name: string] }>()
const typed = ref(props.name)
const field = useTemplateRef('field')
onMounted(() => field.value?.select())
</script>

<template>
  <ModalDialog :heading="heading" :width="500">
    <form class="inline" @submit.prevent="emit('name', typed)">
      <input ref="field" v-model="typed" class="grow" type="text" aria-label="Name" autofocus />
      <AppButton tone="primary" chord="Enter" submit>{{ verb }}</AppButton>
    </form>
  </ModalDialog>
</template>

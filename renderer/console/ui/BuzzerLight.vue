<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { placeColour } from '../../common/places'
import { useConsole } from '../core/store'

const props = defineProps<{ place: number; colour?: number }>()
const store = useConsole()
const light = useTemplateRef('light')

watch(
  () => store.view.buzzers.buzzers[props.place]?.presses,
  () => light.value?.animate([{ background: '#fff', boxShadow: '0 0 10px 5px #fff', offset: 0 }], 600),
)
</script>

<template>
  <span ref="light" class="light" :style="{ background: placeColour(colour ?? place) }" />
</template>

<style scoped>
.light {
  flex: none;
  width: 12px;
  height: 12px;
  border-radius: 50%;
}
</style>

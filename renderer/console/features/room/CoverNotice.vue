<script setup lang="ts">
import { Projector } from '@lucide/vue'
import { computed } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import { takeDown, type Cover } from './covers'
import { openTab } from './open-tab'

const props = defineProps<{ cover: Cover }>()
const store = useConsole()

const subject = computed(() => {
  const { room } = store.view
  if (props.cover !== 'draw') return room ? `the ${props.cover}` : 'the code for phones'
  return room?.draw.winner ? `the draw, which ${room.draw.winner.name} has won` : 'the draw'
})
</script>

<template>
  <div class="inline cover" role="status">
    <Projector :size="16" />
    <p>
      <strong>The board shows {{ subject }}.</strong>
      <span v-if="store.view.show" class="how"> Your next step in the show takes it down too.</span>
    </p>
    <AppButton v-if="cover === 'draw'" size="small" @press="openTab = 'draw'">Open the draw</AppButton>
    <AppButton size="small" @press="takeDown">{{ store.view.show ? 'Back to the show' : 'Take it down' }}</AppButton>
  </div>
</template>

<style scoped>
.cover {
  padding: 3px 4px 3px 10px;
  border-radius: 7px;
  background: #1b3354;
  box-shadow: inset 0 0 0 1px var(--info);
  font-size: 13px;
}
.cover > * {
  flex: none;
}
.cover > p {
  flex: 1;
  overflow-wrap: anywhere;
}
.compact .cover {
  gap: 4px;
  font-size: 12px;
  line-height: 1.2;
}
.compact .how,
.compact .cover > svg {
  display: none;
}
</style>

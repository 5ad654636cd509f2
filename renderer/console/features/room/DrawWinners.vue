<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ConfirmDialog from './ConfirmDialog.vue'
import SeatName from './SeatName.vue'
import { useSteadyRows } from './steady-rows'

const store = useConsole()
const guests = computed(() => store.view.guests)
const { rows } = useSteadyRows(() => guests.value.filter(({ isDrawn }) => isDrawn))
const isConfirming = ref(false)
</script>

<template>
  <div class="stacked gap-6 winners">
    <h3>Already drawn</h3>
    <p v-if="rows.length === 0" class="aside">Nobody yet. A winner stays out of later draws until you put them back.</p>
    <ul v-else class="grow" aria-label="Already drawn" tabindex="0">
      <li v-for="{ item: { id, name, colour }, isGone } in rows" :key="id" class="inline">
        <SeatName :class="{ aside: isGone }" :name="name" :colour="colour" />
        <span v-if="isGone" class="aside push no-shrink">Back in the draw</span>
        <AppButton
          v-else
          class="push no-shrink"
          size="small"
          :aria-label="`Put back ${name}`"
          @press="store.send({ type: 'return-to-draw', guestId: id })"
        >
          Put back
        </AppButton>
      </li>
    </ul>
    <AppButton v-if="rows.some(({ isGone }) => !isGone)" class="no-shrink" :icon="Undo2" @press="isConfirming = true">
      Put everyone back…
    </AppButton>
    <ConfirmDialog
      v-if="isConfirming"
      heading="Put everyone back in the draw?"
      yes="Put them back"
      no="Keep the list"
      @confirm="store.send({ type: 'return-to-draw' })"
      @close="isConfirming = false"
    >
      This clears the list of winners, and each of them can win again.
    </ConfirmDialog>
  </div>
</template>

<style scoped>
.winners {
  min-height: 0;
}
.winners ul {
  overflow-y: auto;
}
li {
  height: 38px;
  border-top: 1px solid var(--raised);
}
.touch li {
  height: 50px;
}
</style>

<script setup lang="ts">
import { AlarmClock, X } from '@lucide/vue'
import type { PaceView } from '@shared/console-view'
import { computed, onScopeDispose, ref, watch } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { minutesAhead, nextTimeAt } from './pace'

/** Nearer than this to the end time, a show is on time. */
const LEEWAY_MINUTES = 1

const props = defineProps<{ pace: PaceView | null }>()
const store = useConsole()
const typed = ref<string | null>(null)
const [now, arrivedAt] = [ref(Date.now()), ref(Date.now())]
const ticking = setInterval(() => props.pace && (now.value = Date.now()), 5000)
onScopeDispose(() => clearInterval(ticking))
watch(
  () => props.pace,
  () => (now.value = arrivedAt.value = Date.now()),
)

const ahead = computed(() => (props.pace ? minutesAhead(props.pace, arrivedAt.value, now.value) : 0))
const isBehind = computed(() => ahead.value < -LEEWAY_MINUTES)
const verdict = computed(() =>
  Math.abs(ahead.value) <= LEEWAY_MINUTES
    ? 'On time'
    : `${Math.abs(ahead.value)} min ${isBehind.value ? 'behind' : 'ahead'}`,
)
const clockTime = (time: number, locale?: string) => new Date(time).toLocaleTimeString(locale, { timeStyle: 'short' })

async function set(time: number | null): Promise<void> {
  if (!(await store.send({ type: 'set-end-time', time }))) typed.value = null
}
</script>

<template>
  <div class="stacked gap-4 pace">
    <AppButton
      size="small"
      tone="quiet"
      :class="{ behind: isBehind }"
      :icon="AlarmClock"
      :title="pace ? `To end at ${clockTime(pace.endTime)}` : undefined"
      @press="typed = clockTime(pace?.endTime ?? Date.now() + 3_600_000, 'en-GB')"
    >
      {{ pace ? verdict : 'End by…' }}
    </AppButton>
    <AppButton
      v-if="isBehind && pace?.remedy"
      size="small"
      :title="`${pace.remedy.label}. It saves about ${Math.max(1, Math.round(pace.remedy.savesMs / 60_000))} min.`"
      @press="store.step(pace.remedy.command)"
    >
      {{ pace.remedy.label }}
    </AppButton>
    <ModalDialog v-if="typed !== null" heading="When should the show end?" :width="420" @close="typed = null">
      <form class="stacked" @submit.prevent="set(nextTimeAt(typed, Date.now()))">
        <p class="aside">
          The desk then says whether you are ahead or behind, from this show’s own pace, and what would save time.
        </p>
        <input v-model="typed" type="time" aria-label="End time" required autofocus />
        <div class="inline">
          <AppButton v-if="pace" :icon="X" @press="set(null)">No end time</AppButton>
          <AppButton class="push" tone="primary" chord="Enter" submit>Set</AppButton>
        </div>
      </form>
    </ModalDialog>
  </div>
</template>

<style scoped>
.pace {
  flex: none;
}
.app-button.behind {
  color: var(--gold);
}
</style>

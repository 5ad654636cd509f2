<script setup lang="ts">
import { CaseUpper, Ellipsis, Lightbulb, Undo2 } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import { directionOf } from '@shared/direction'
import { computed, ref, watch } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import { toneOf, type NextStep } from '../live/next-step'
import { checkSolution } from '../live/typed-solution'

const props = defineProps<{ show: LiveView; next: NextStep }>()
const hasKeys = defineModel<boolean>('hasKeys', { required: true })
const emit = defineEmits<{ tools: [] }>()
const store = useConsole()

/** The strip would tell the room an outcome before the board does, so it waits. The keys work all the while. */
const isHeld = ref(false)
watch(
  () => [store.view.board, store.cues, props.show.step] as const,
  ([board, cues, step], [before, , stepBefore]) => {
    const { podiumsAtMs } = directionOf(board, cues, before.scene)
    if (podiumsAtMs === 0 && step === stepBefore) return
    clearTimeout(timer)
    isHeld.value = podiumsAtMs > 0
    timer = window.setTimeout(() => (isHeld.value = false), podiumsAtMs)
  },
)
let timer: number | undefined

const buzzers = computed(() => props.show.seats.filter(({ canBuzz }) => canBuzz))
const words = computed(() => {
  const { heading, wantsSolution, wantsLetter } = props.next
  return wantsSolution ? `${heading}: type it into the tiles` : wantsLetter ? `${heading}: which letter?` : heading
})
</script>

<template>
  <section class="inline gap-6 strip" aria-label="Next step">
    <p v-if="store.remark" class="one-line words remark" role="alert">{{ store.remark.text }}</p>
    <h2 v-else class="one-line words">{{ isHeld ? '' : words }}</h2>
    <template v-if="!isHeld">
      <AppButton
        v-for="{ id, name, place } in buzzers"
        :key="id"
        class="seat"
        :aria-label="`Buzz for ${name}`"
        :chord="buzzers.length > 6 ? undefined : store.view.buzzers.buzzers[place]?.label.replace(/^.{6,}$/, '')"
        @press="store.step({ type: 'buzz', seatId: id })"
      >
        {{ name }}
      </AppButton>
      <AppButton v-if="next.wantsSolution" tone="primary" chord="Enter" @press="checkSolution">Check</AppButton>
      <AppButton
        v-for="(action, index) in next.actions"
        :key="action.label"
        :tone="toneOf(next, index)"
        :chord="action.key"
        @press="action.command"
      >
        {{ action.label }}
      </AppButton>
      <AppButton
        v-if="!show.tools.hint.whyNot"
        :icon="Lightbulb"
        :chord="show.tools.hint.key"
        @press="store.step(show.tools.hint.command)"
      >
        {{ show.tools.hint.label }}
      </AppButton>
    </template>
    <AppButton
      tone="quiet"
      data-repeats
      aria-label="Undo"
      :icon="Undo2"
      :why-not="show.undo ? null : 'There is nothing to undo.'"
      @press="store.undoOrRedo('undo')"
    />
    <AppButton
      tone="quiet"
      aria-label="Letter keys"
      :aria-pressed="hasKeys"
      :icon="CaseUpper"
      @press="hasKeys = !hasKeys"
    />
    <AppButton tone="quiet" :icon="Ellipsis" :chord="next.wantsSolution ? undefined : 'Esc'" @press="emit('tools')"
      >More</AppButton
    >
  </section>
</template>

<style scoped>
.strip {
  height: var(--strip);
  padding: 3px 8px 3px 14px;
}
.words {
  flex: 1 1 0;
  min-width: 4em;
  font-size: inherit;
  font-weight: 700;
}
.remark {
  color: var(--gold);
}
.strip > .app-button {
  flex: none;
  min-width: var(--strip);
  height: 100%;
  min-height: 0;
}
.strip > .seat {
  flex: 0 1 auto;
}
</style>

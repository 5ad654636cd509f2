<script setup lang="ts">
import { CircleAlert } from '@lucide/vue'
import { computed, watch } from 'vue'
import { DOUBLE_TAP_MS } from '../../../common/double-taps'
import { isCompact, isTouch } from '../../core/device'
import { ChangeGuard } from '../../core/press-guards'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ClockReadout from './ClockReadout.vue'
import { toneOf, type NextAction, type NextStep } from './next-step'
import TypedSolution from './TypedSolution.vue'

const props = defineProps<{ next: NextStep }>()
const store = useConsole()

const guard = new ChangeGuard()
watch(
  () => props.next.actions[0]?.label,
  () => guard.changed(),
)

/** A clock can change the button just before it is pressed. */
function press({ command, label, irreversible }: NextAction): unknown {
  if (!isTouch.value || !irreversible || !guard.isTooSoon(DOUBLE_TAP_MS)) return command()
  return store.remarkOn(`That was very quick. Tap again to ${label.toLowerCase()}.`)
}

const news = computed(() => (store.view.board.clock?.name === 'spin' ? '' : store.view.board.line))
</script>

<template>
  <section class="app-panel stacked gap-6 panel" aria-label="Next step">
    <div class="words" aria-live="polite" :tabindex="isCompact ? 0 : undefined">
      <div class="inline top">
        <h2 class="one-line" :title="next.heading">{{ next.heading }}</h2>
        <p class="aside one-line" :title="news">{{ news }}</p>
        <ClockReadout class="push" />
      </div>
      <p v-if="next.say" class="cue">
        <span class="eyebrow">Say</span><q :lang="store.view.board.look.language">{{ next.say }}</q>
      </p>
      <p class="cue">
        <span class="eyebrow">Do</span>
        <span v-if="store.remark" class="remark" role="alert"><CircleAlert :size="15" />{{ store.remark.text }}</span>
        <span v-else class="then">{{ next.then }}</span>
      </p>
    </div>
    <div class="inline actions" :class="{ many: next.actions.length > 4 }">
      <p v-if="next.wantsLetter" class="wants-letter">
        {{ isTouch ? 'Tap their letter' : 'Type their letter, or click it below' }}
      </p>
      <TypedSolution v-if="next.wantsSolution" />
      <AppButton
        v-for="(action, index) in next.actions"
        :key="index"
        size="large"
        :tone="toneOf(next, index)"
        :chord="action.key"
        :title="action.label"
        @press="press(action)"
      >
        {{ action.label }}
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.panel {
  justify-content: space-between;
  min-height: 186px;
  padding: 10px 14px 12px;
  border-color: #ffc94a66;
  background: linear-gradient(#ffc94a0d, transparent 60%), var(--panel);
}
.words {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
}
.top {
  gap: 12px;
  height: 22px;
}
h2 {
  flex: none;
  max-width: 88%;
  color: var(--gold);
  font-size: 15px;
}
.cue {
  display: grid;
  grid-template-columns: 38px minmax(0, 1fr);
  align-items: baseline;
}
q {
  font-size: 18px;
  font-weight: 600;
  line-height: 1.25;
  overflow-wrap: anywhere;
}
.then {
  color: #c6cddd;
}
.remark {
  color: var(--bad);
  font-weight: 600;
}
.remark svg {
  margin-right: 5px;
  vertical-align: -2px;
}
.actions {
  height: 44px;
  padding-left: 38px;
}
.actions .primary {
  min-width: 230px;
}
.many .app-button:not(.primary) {
  flex: 0 1 auto;
  padding: 0 10px;
  font-size: 14px;
}
.actions .wants-letter {
  padding: 0 18px;
  border: 1.5px dashed var(--gold);
  border-radius: 7px;
  color: var(--gold);
  font-size: 16px;
  font-weight: 700;
  line-height: 41px;
  white-space: nowrap;
}
/* On a low screen the answer needs the room that is kept here for a long line. */
@media (height < 700px) {
  .mouse:not(.compact) .panel {
    min-height: 0;
    padding-block: 6px 8px;
  }
  .mouse:not(.compact) .words {
    gap: 1px;
    min-height: 68px;
  }
  .mouse:not(.compact) q {
    font-size: 16px;
  }
}
</style>

<style scoped src="./prompt-touch.css" />

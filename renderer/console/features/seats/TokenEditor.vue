<script setup lang="ts">
import type { DeskSeat } from '@shared/desk-view'
import { NAMES } from '@shared/vocabulary'
import { computed } from 'vue'
import TokenIcon from '../../../common/TokenIcon.vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'

defineProps<{ seat: DeskSeat }>()
const store = useConsole()
const kinds = computed(() => store.view.show?.tokensInPlay ?? [])
const offWheel = computed(() => store.view.show?.offWheel ?? [])
</script>

<template>
  <div v-if="kinds.length > 0" class="stacked gap-5 tokens">
    <div v-for="{ id: tokenId, kind, name, kept, canGoBack } in seat.tokens" :key="tokenId" class="inline">
      <TokenIcon class="icon" :kind="kind" />
      <strong class="one-line">{{ name }}</strong>
      <span class="aside">{{ kept ? 'kept' : 'this round' }}</span>
      <AppButton
        class="push"
        size="small"
        :aria-label="`Take ${name}`"
        @press="store.step({ type: 'take-token', tokenId, backOnWheel: false })"
      >
        Take
      </AppButton>
      <AppButton
        v-if="canGoBack"
        size="small"
        :aria-label="`Return ${name} to the wheel`"
        @press="store.step({ type: 'take-token', tokenId, backOnWheel: true })"
      >
        Return to wheel
      </AppButton>
    </div>
    <div class="inline wraps gap-5 choices">
      <span>Give</span>
      <AppButton
        v-for="kind in kinds"
        :key="kind"
        size="small"
        :aria-label="`Give ${NAMES[kind]}`"
        @press="store.step({ type: 'give-token', seatId: seat.id, kind })"
      >
        {{ NAMES[kind] }}
      </AppButton>
    </div>
    <div v-if="offWheel.length > 0" class="inline wraps gap-5 choices">
      <span>Put back</span>
      <AppButton
        v-for="{ spot, kind } in offWheel"
        :key="spot"
        size="small"
        :aria-label="`Put ${NAMES[kind]} back on the wheel`"
        title="Put it back on the wheel. Whoever holds one keeps it."
        @press="store.step({ type: 'return-token', spot })"
      >
        {{ NAMES[kind] }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.tokens {
  padding-top: 12px;
  border-top: 1px solid var(--line);
}
.icon {
  font-size: 24px;
}
.icon,
.aside,
button {
  flex: none;
}
.choices > span {
  width: 92px;
}
</style>

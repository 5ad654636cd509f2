<script setup lang="ts">
import { QrCode, Trophy } from '@lucide/vue'
import type { RoomView } from '@shared/room'
import { tally } from '@shared/tally'
import { computed } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import { coverOf, putUp, takeDown } from './covers'

const ICONS = { lobby: QrCode, leaderboard: Trophy }

const props = defineProps<{ room: RoomView; card: NonNullable<RoomView['suggestion']> }>()
const store = useConsole()
const isUp = computed(() => coverOf(store.view.board) === props.card)

const words = computed(() => {
  const { guests, top } = props.room
  if (props.card === 'leaderboard')
    return {
      heading: 'The room has scores too',
      line: top
        .slice(0, 3)
        .map(({ rank, name }) => `${rank}. ${name}`)
        .join(' · '),
    }
  return {
    heading: guests > 0 ? `${tally(guests, 'guest')} in so far` : 'Let the room in',
    line: 'The lobby shows a code to scan. Start when you like: latecomers can still join.',
  }
})
</script>

<!-- It stands where the puzzle would be, and has no key, so that the prompt keeps its own step. -->
<template>
  <section class="app-panel suggestion" aria-label="For the room">
    <div class="offer">
      <div class="words">
        <h2>{{ words.heading }}</h2>
        <p class="aside one-line" :title="words.line">{{ words.line }}</p>
      </div>
      <AppButton size="large" :icon="ICONS[card]" @press="isUp ? takeDown() : putUp(card)">
        {{ isUp ? 'Hide' : 'Show' }} the {{ card }}
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.suggestion {
  container-type: size;
}
.offer {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: min(14px, 4cqh);
  height: 100%;
  padding: 0 14px;
  text-align: center;
}
.words {
  min-width: 0;
  max-width: 100%;
}
h2 {
  font-size: 18px;
}
.app-button {
  flex: none;
  box-shadow: inset 0 0 0 1.5px var(--info);
}
.app-button :deep(svg) {
  color: var(--info);
}
@container (height < 110px) and (width >= 480px) {
  .offer {
    flex-direction: row;
    justify-content: space-between;
    gap: 12px;
    text-align: left;
  }
  .app-button {
    height: min(44px, 100cqh - 4px);
  }
}
@container ((height < 110px) and (width < 480px)) or (height < 48px) {
  .aside {
    display: none;
  }
}
</style>

<script setup lang="ts">
import type { PhoneGuest } from '@shared/room'
import { computed } from 'vue'
import { useTranslator } from '../../common/translator'
import { usePhone } from '../phone'
import ConfettiBurst from './ConfettiBurst.vue'
import { EMPTY_DRAFT, fromWholeAnswer } from '../../common/tiles/draft'
import GuestScore from './GuestScore.vue'
import PuzzleStrip from './PuzzleStrip.vue'
import PuzzleTiles from './PuzzleTiles.vue'
import type { Puzzle } from './useGuess'
import { verdictOf } from './verdict'

const props = defineProps<{ puzzle: Puzzle; guest: PhoneGuest }>()
const t = useTranslator()
const phone = usePhone()

const verdict = computed(() => verdictOf(props.puzzle, props.guest))
const guess = computed(() => props.guest.guess)
const lockedIn = computed(() => fromWholeAnswer(guess.value?.text ?? '', props.puzzle.tiles) ?? EMPTY_DRAFT)
</script>

<!-- A puzzle that takes no more answers. -->
<template>
  <div class="column outcome">
    <PuzzleStrip class="strip" :category="puzzle.category" />
    <PuzzleTiles class="tiles" :tiles="puzzle.tiles" :draft="lockedIn" />
    <div :key="verdict" class="panel" :class="verdict">
      <h2 class="headline">{{ t(`guest.${verdict}`) }}</h2>
      <p v-if="guess?.points" class="gain">+{{ t.number(guess.points) }}</p>
      <p v-else class="help">{{ guess ? t('guest.you-said', { text: guess.text }) : t('guest.no-answer') }}</p>
    </div>
    <GuestScore v-if="phone.isOnline" class="score" :guest="guest" />
    <p v-else class="problem score" role="alert">{{ t('phone.offline') }}</p>
    <ConfettiBurst v-if="verdict === 'right'" />
  </div>
</template>

<style scoped>
.column.outcome {
  gap: inherit;
  width: 100%;
}

.tiles {
  flex: 1;
}

.panel {
  display: grid;
  align-content: center;
  gap: 4px;
  padding: clamp(6px, 2cqh, 22px) 10px;
}

.headline {
  font-size: clamp(19px, 6.6cqmin, 32px);
}

.panel:not(.right) .headline {
  color: var(--ink);
}

.wrong {
  border-color: var(--alarm);
}

.right {
  border-color: #b8ffd0;
  background: radial-gradient(farthest-corner, #0c8a3c, #04451d);
  box-shadow: 0 0 24px #25cf6299;
  animation: land 550ms cubic-bezier(0.2, 1.5, 0.4, 1);
}

.gain {
  font-size: clamp(30px, 9cqh, 72px);
  font-weight: 900;
  line-height: 1;
  text-align: center;
  text-shadow: 0 3px 8px #0008;
}

/* On its side, a phone has room for the verdict only beside the score. */
@container (max-height: 420px) and (min-width: 480px) {
  .column.outcome {
    display: grid;
    grid-template: auto 1fr auto / 3fr auto;
  }

  .strip,
  .tiles {
    grid-column: 1 / -1;
  }

  .help {
    font-size: 12px;
  }

  .score {
    align-items: center;
  }
}

@keyframes land {
  from {
    transform: scale(0.5);
  }
}
</style>

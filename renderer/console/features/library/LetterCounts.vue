<script setup lang="ts">
import type { Alphabet, PuzzleCard } from '@shared/puzzles'
import { tally } from '@shared/tally'
import { computed } from 'vue'

const props = defineProps<{ card: PuzzleCard; alphabet: Alphabet }>()
const percent = computed(() => Math.round((props.card.givenShare || 0) * 100))
</script>

<template>
  <div class="counts">
    <p class="inline">
      <strong class="no-shrink">{{ tally(card.letterCount, 'letter') }}</strong>
      <span class="push share" title="How much of it the bonus round’s free letters turn">
        {{ [...alphabet.given].join(' ') }} turn <strong>{{ percent }}%</strong>
      </span>
    </p>
    <ul aria-label="Letter counts">
      <li v-for="{ letter, count, given } in card.letters" :key="letter" :class="{ given }">
        <strong>{{ letter }}</strong> {{ count }}
      </li>
    </ul>
  </div>
</template>

<style scoped>
.counts {
  display: grid;
  gap: 5px;
  font-size: 13px;
}
.share {
  color: var(--info);
}
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
}
.counts li {
  min-width: 29px;
  padding: 1px 3px;
  border-radius: 4px;
  background: var(--raised);
  color: var(--soft);
  font-size: 11.5px;
  text-align: center;
}
li strong {
  color: var(--ink);
}
.counts .given {
  background: #7db8ff26;
}
.given strong {
  color: #a9cfff;
}
</style>

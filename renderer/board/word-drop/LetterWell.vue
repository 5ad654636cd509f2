<script setup lang="ts">
import type { WellLetter, WellView } from '@shared/word-drop'
import { computed, shallowRef, watch } from 'vue'
import { useTranslator } from '../../common/translator'
import ClearBanner from './ClearBanner.vue'
import LetterTile from './LetterTile.vue'
import WellFrame from './WellFrame.vue'
import WellWater from './WellWater.vue'

const ROOM = { width: 880, height: 956, cell: 160 }

/** While it is `held`, the falling letter stands still. */
const props = defineProps<{ well: WellView; held?: boolean }>()
const t = useTranslator()

// One extra row above the well, where a letter enters.
const cell = computed(() =>
  Math.floor(Math.min(ROOM.cell, ROOM.width / props.well.width, ROOM.height / (props.well.height + 1))),
)
const centre = computed(() => Math.floor(props.well.width / 2))
const litIds = computed(() => props.well.clear?.words.flatMap(({ ids }) => ids) ?? [])
const lastId = computed(() => props.well.falling?.id ?? Math.max(0, ...props.well.letters.map(({ id }) => id + 1)))
const mood = computed(() => {
  if (props.well.clear) return 'cleared'
  return props.well.letters.some(({ x, y }) => x === centre.value && y <= 2) ? 'danger' : undefined
})

const bannerPlace = computed(() => {
  const rows = props.well.letters.filter(({ id }) => litIds.value.includes(id)).map(({ y }) => y)
  const [above, below] = [Math.min(...rows), props.well.height - 1 - Math.max(...rows)]
  return above + 1 >= below
    ? { bottom: `${Math.min((props.well.height - above) * cell.value + 24, props.well.height * cell.value - 160)}px` }
    : { top: `${(props.well.height - below) * cell.value + 24}px` }
})

/** Where each letter was last seen falling, so that it can be shown to drop from there. */
const rowsLeft = new Map<number, number>()
watch(
  () => props.well.falling,
  (falling) => falling && rowsLeft.set(falling.id, falling.y),
  { immediate: true },
)

const vanished = shallowRef<WellLetter[]>([])
watch(
  () => props.well,
  (now, { letters, clear }) => {
    if (clear) vanished.value = letters.filter(({ id }) => !now.letters.some((letter) => letter.id === id))
  },
)

const at = ({ x, y }: Pick<WellLetter, 'x' | 'y'>) => ({ translate: `${x * cell.value}px ${y * cell.value}px` })
const dropOf = ({ id, y }: WellLetter) => ({ '--from': `${((rowsLeft.get(id) ?? y) - y) * cell.value}px` })
const description = computed(() => {
  const { falling } = props.well
  return falling ? t('spoken.falling', { letter: falling.letter, number: falling.x + 1 }) : t('spoken.well')
})
</script>

<template>
  <div
    class="letter-well"
    data-well
    role="img"
    :aria-label="description"
    :style="{ '--cell': `${cell}px`, width: `${well.width * cell}px`, height: `${well.height * cell}px` }"
  >
    <WellFrame :mood="mood" />
    <div class="cells" />
    <div class="chute" :style="at({ x: centre, y: 0 })" />
    <div v-if="well.falling" class="ghost" :style="at({ x: well.falling.x, y: well.falling.landsAt })" />
    <div v-for="letter in well.letters" :key="letter.id" class="letter" :style="at(letter)">
      <LetterTile
        class="landing"
        :letter="letter.letter"
        :tone="litIds.includes(letter.id) ? 'gold' : undefined"
        :style="dropOf(letter)"
      />
    </div>
    <div v-for="letter in vanished" :key="`gone-${letter.id}`" class="letter" :style="at(letter)">
      <LetterTile class="vanishing" letter="" tone="gold" />
    </div>
    <div v-if="well.falling" :key="well.falling.id" class="falling" :style="at({ x: well.falling.x, y: 0 })">
      <LetterTile
        :key="well.falling.y"
        class="gliding"
        :class="{ held }"
        :letter="well.falling.letter"
        tone="lit"
        :style="{ ...at({ x: 0, y: well.falling.y }), animationDuration: `${well.falling.stepMs}ms` }"
      />
    </div>
    <WellWater v-if="well.water" :columns="well.width" :stirs="lastId" />
    <ClearBanner v-if="well.clear" :key="litIds.join()" class="banner" :clear="well.clear" :style="bannerPlace" />
  </div>
</template>

<style scoped>
.letter-well {
  position: relative;
  flex: none;
  margin: var(--cell) 0 48px;
}

.cells,
.chute,
.ghost,
.letter,
.falling {
  position: absolute;
  top: 0;
  left: 0;
}

.cells {
  inset: 0;
  background: conic-gradient(from 90deg at 2px 2px, transparent 25%, var(--edge) 0) -1px -1px / var(--cell) var(--cell);
  opacity: calc(0.4 - 0.16 * var(--scenery));
}

/* The column that must not fill. */
.chute {
  width: var(--cell);
  height: 100%;
  margin-top: calc(var(--cell) * -1);
  background: linear-gradient(transparent, #ffffff30 var(--cell), transparent);
}

.ghost {
  width: calc(var(--cell) * 0.88);
  height: calc(var(--cell) * 0.88);
  margin: calc(var(--cell) * 0.06);
  border: 3px solid #fffa;
  border-radius: calc(var(--cell) * 0.07);
  background: #ffffff1f;
  will-change: translate;
}

.letter {
  transition: translate 260ms ease-in-out;
}

.vanishing {
  opacity: 0;
  animation: vanish 240ms ease-out;
}

.landing {
  animation: land 130ms ease-in;
}

.falling {
  transition: translate 60ms ease-out;
  will-change: translate;
}

/* The letter reaches its row just as the next step is due, so the fall looks smooth. */
.gliding {
  animation: glide linear;
}

.held {
  animation-play-state: paused;
}

.banner {
  position: absolute;
  left: 50%;
  translate: -50% 0;
}

@keyframes land {
  from {
    transform: translateY(var(--from));
  }
}

@keyframes vanish {
  from {
    opacity: 1;
  }

  to {
    transform: scale(1.5);
  }
}

@keyframes glide {
  from {
    transform: translateY(calc(var(--cell) * -1));
  }
}
</style>

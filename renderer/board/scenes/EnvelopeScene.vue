<script setup lang="ts">
import type { Podium, PrizeView } from '@shared/board-view'
import { ENVELOPE_SUSPENSE_MS } from '@shared/direction'
import { computed, ref, watch } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import LightBurst from '../parts/LightBurst.vue'
import SetShade from '../parts/SetShade.vue'
import ShowLogo from '../parts/ShowLogo.vue'
import SpotLight from '../parts/SpotLight.vue'
import { useStage } from '../state/context'
import PrizeEnvelope from './PrizeEnvelope.vue'

const props = defineProps<{
  podium?: Podium
  /** Null while the envelope is sealed. */
  prize: PrizeView | null
  won: boolean
  /** After an undo or a redo there is no suspense to keep. */
  isCut: boolean
}>()

const t = useTranslator()
const { still } = useStage()

// With no animation to hide the prize, the envelope stays sealed for as long as it would take to open.
const isHeld = ref(false)
watch(
  () => props.prize !== null,
  (isOpen, _wasOpen, onCleanup) => {
    isHeld.value = isOpen && still.value && !props.isCut
    if (!isHeld.value) return
    const timer = setTimeout(() => (isHeld.value = false), ENVELOPE_SUSPENSE_MS)
    onCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)
const shown = computed(() => (isHeld.value ? null : props.prize))
const verdict = computed(() =>
  t(props.won ? 'board.envelope-won' : 'board.envelope-lost', { team: props.podium?.team ? props.podium.name : '' }),
)
</script>

<template>
  <div class="envelope-scene" :style="{ ...placeStyle(podium?.place ?? 0), '--suspense': `${ENVELOPE_SUSPENSE_MS}ms` }">
    <SetShade class="dark" :class="{ lifted: shown && won }" />
    <SpotLight class="spot" />
    <LightBurst v-if="shown && won" class="burst" />
    <div class="stand" :class="{ emptied: shown }"><PrizeEnvelope :open="shown !== null" /></div>
    <div v-if="shown" class="card" :class="{ won, pictured: shown.picture }">
      <ShowLogo class="picture" :src="shown.picture ?? null" />
      <div class="lines">
        <FitText v-if="shown.name" class="name" :text="shown.name" :size="170" wrap />
        <FitText v-if="shown.description" class="description" :text="shown.description" :size="50" wrap />
        <FitText
          v-if="!shown.name || shown.value > 0"
          class="value"
          :text="t.money(shown.value)"
          :size="shown.name ? 130 : 290"
        />
      </div>
    </div>
    <div v-if="podium" class="strap" :class="{ told: shown }">
      <div class="finalist in-colour"><FitText :text="podium.name" :size="72" /></div>
      <div v-if="shown" class="verdict"><FitText :text="verdict" :size="64" /></div>
    </div>
  </div>
</template>

<style scoped src="../parts/set-pieces.css"></style>

<style scoped>
/* Isolated, its lights and its envelope are one layer over the confetti. */
.envelope-scene {
  isolation: isolate;
  animation: fade-in 600ms backwards;
}

.dark {
  --veil: #0009;
}

.lifted {
  opacity: 0;
  animation: fade-away 400ms var(--suspense) backwards;
}

.spot {
  --beam: var(--metal-high);
  --spread: 30deg;

  left: 230px;
  width: 1460px;
  height: 1170px;
}

.burst {
  inset: -240px 0 auto;
  height: 1280px;
  animation: fade-in 400ms var(--suspense) ease-out backwards;
}

.stand {
  position: absolute;
  top: 270px;
  left: 460px;
}

/* It draws back, to leave the picture to the card. */
.emptied {
  scale: 0.84;
  transform-origin: bottom;
  animation: draw-back 260ms var(--suspense) ease-out backwards;
}

.card {
  position: absolute;
  inset: 70px 230px auto;
  display: flex;
  gap: 48px;
  height: 600px;
  padding: 36px 56px;
  border: 14px solid;
  border-image: var(--metal) 1;
  outline: 3px solid var(--metal-mid);
  outline-offset: -34px;
  background: var(--slab);
  box-shadow: 0 22px 0 -6px #0006;
  font-weight: 900;
  animation: turn-over 260ms var(--suspense) ease-out backwards;
}

.card.pictured {
  inset: 50px 90px auto;
  height: 840px;
  padding-block: 56px;
}

.picture,
.lines {
  flex: 1;
  min-width: 0;
}

.lines {
  display: flex;
  flex-direction: column;
}

.description {
  flex: 1;
  font-family: var(--font-text);
  font-weight: 600;
}

.won {
  background: var(--tile-face);
  color: var(--shade);
}

.name {
  flex: 2;
  line-height: 1.16;
}

.value {
  flex: 1;
}

.strap {
  position: absolute;
  inset: 925px 330px auto;
  display: flex;
  height: 110px;
  font-weight: 900;
  translate: 25% 0;
}

/* The name makes room for the verdict only once the card can be read. */
.told {
  translate: 0 0;
  animation: make-room 300ms var(--suspense) ease-out backwards;
}

.strap > * {
  display: grid;
  width: 50%;
  padding: 6px 44px;
  clip-path: polygon(24px 0, 100% 0, calc(100% - 24px) 100%, 0 100%);
}

.verdict {
  margin-left: -14px;
  background: var(--slab);
  animation: fade-in 300ms var(--suspense) backwards;
}

@keyframes turn-over {
  from {
    opacity: 0;
    transform: scale(0.1, 0.88);
  }

  15% {
    opacity: 1;
  }
}

@keyframes draw-back {
  from {
    scale: 1;
  }
}

@keyframes make-room {
  from {
    translate: 25% 0;
  }
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { useTranslator } from '../../common/translator'
import { FACES, type FaceName } from './faces'
import { usePress } from './usePress'

const props = defineProps<{ state: FaceName }>()
const emit = defineEmits<{ press: [] }>()
const t = useTranslator()

const face = computed(() => FACES[props.state])
const words = computed(() => t(`phone.button.${props.state}`))
const longestWord = computed(() => Math.max(...words.value.split(' ').map(({ length }) => length)))
const { held, listeners } = usePress(() => emit('press'))
</script>

<!-- The whole box is pressable, since the contestant is looking at the board. -->
<template>
  <button
    :class="[face.light, { held: held.size > 0 }]"
    :data-state="state"
    :aria-label="state === 'armed' ? words : t('spoken.buzzer', { state: words })"
    v-on="listeners"
  >
    <span class="bezel">
      <svg class="bulbs" viewBox="-100 -100 200 200" fill="none" stroke-linecap="round" aria-hidden="true">
        <circle r="91" stroke="#1c1206" stroke-width="12" />
        <g stroke-dasharray="0 1">
          <circle class="halo" r="91" pathLength="28" stroke-width="11" />
          <circle class="glass" r="91" pathLength="28" stroke-width="7" />
          <circle class="filament" r="91" pathLength="28" stroke-width="4.4" />
        </g>
      </svg>
      <span class="dome">
        <component :is="face.icon" class="icon" :stroke-width="2.4" aria-hidden="true" />
        <span class="words" :class="{ short: words.length < 6 }" :style="{ '--longest': longestWord }">{{
          words
        }}</span>
      </span>
    </span>
  </button>
</template>

<style scoped>
button {
  --gloss: radial-gradient(70% 46% at 50% 10%, rgb(255 255 255 / calc(var(--shine) * var(--scenery))), transparent);
  --shine: 0.14;
  --bulb-glass: #54431f;

  position: relative;
  width: 100%;
  height: 100%;
  outline: none;
  touch-action: none;
}

/* Safari does not let a button be a size container, so the parent is. */
.bezel {
  position: absolute;
  top: calc(50% - 50cqmin);
  left: calc(50% - 50cqmin);
  width: 100cqmin;
  height: 100cqmin;
  border-radius: 50%;
  background: var(--metal);
  box-shadow: 0 2cqmin 6cqmin #000a;
}

button:focus-visible .bezel {
  outline: 3px solid var(--ink);
  outline-offset: 2px;
}

.bulbs {
  display: block;
}

.glass {
  stroke: var(--bulb-glass);
}

.dome {
  position: absolute;
  inset: 9.5%;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 2cqmin;
  padding: 0 9cqmin 4cqmin;
  border-radius: 50%;
  background: var(--gloss), var(--face);
  box-shadow:
    0 0 0 0.7cqmin #000c,
    inset 0 -3.5cqmin 5cqmin rgb(0 0 0 / calc(0.36 * var(--scenery))),
    inset 0 0.8cqmin 1cqmin #fff5;
  transition: scale 60ms;
}

.held .dome {
  scale: 0.94;
}

.icon {
  width: 16cqmin;
  height: 16cqmin;
}

.words {
  max-width: 56cqmin;
  font-size: min(12cqmin, 76cqmin / var(--longest));
  font-weight: 900;
  line-height: 1.04;
  text-transform: uppercase;
}

.short {
  max-width: none;
  font-size: min(18cqmin, 90cqmin / var(--longest));
}

.dark {
  --face: color-mix(in srgb, var(--place) 20%, #05060f);
}

.dark .dome {
  border: 1.2cqmin solid color-mix(in srgb, var(--place) 70%, #000);
}

.dead {
  --face: #191b25;

  color: #c9cddb;
}

.dead .bezel {
  background: linear-gradient(160deg, #8a8fa0, #3a3e4c 48%, #6c7182);
}

.dead .bulbs {
  filter: grayscale(1);
}

[data-state='locked-out'] {
  --face: repeating-linear-gradient(-45deg, #4a0510 0 6cqmin, #12030a 0 12cqmin);

  color: #fff;
}

[data-state='offline'] .bezel {
  opacity: 0.8;
}

.live,
.bright {
  --bulb-glass: var(--bulb);
  --shine: 0.5;
}

:is(.live, .bright) .halo {
  stroke: var(--bulb);
  stroke-opacity: 0.3;
}

:is(.live, .bright) .filament {
  stroke: #fff;
}

:is(.live, .bright) .bezel {
  box-shadow:
    0 0 0 1cqmin #fff,
    0 0 14cqmin 4cqmin var(--place);
}

.live {
  --face: var(--place);

  color: var(--place-ink);
}

.bright {
  --face: var(--tile-face);

  color: #0b0b12;
}

[data-state='won'] .icon {
  fill: var(--accent);
  animation: pop 500ms cubic-bezier(0.2, 1.6, 0.4, 1);
}

@keyframes pop {
  from {
    transform: scale(0) rotate(-90deg);
  }
}
</style>

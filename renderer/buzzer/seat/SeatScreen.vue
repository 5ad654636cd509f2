<script setup lang="ts">
import type { Look } from '@shared/look'
import { computed, watch } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import { usePhone, type Seated } from '../phone'
import ShowBanner from '../ShowBanner.vue'
import BigButton from './BigButton.vue'
import { FACES, vibrateFor } from './faces'
import LeaveSeat from './LeaveSeat.vue'
import SeatPlate from './SeatPlate.vue'

const NO_SEAT_YET = { '--place': 'var(--accent)', '--place-ink': 'var(--accent-ink)' }

const props = defineProps<{ you: Seated; look: Look }>()
const phone = usePhone()
const t = useTranslator()

const face = computed(() => (phone.isOnline ? props.you.button : 'offline'))
watch(face, vibrateFor)
</script>

<template>
  <div
    class="seat"
    :class="[FACES[face].light, face]"
    :style="you.seat ? placeStyle(you.seat.colour) : NO_SEAT_YET"
    @contextmenu.prevent
  >
    <ShowBanner class="banner" :look="look">
      <LeaveSeat :unavailable="face === 'armed' || face === 'offline'" @leave="phone.send({ type: 'leave-seat' })" />
    </ShowBanner>
    <div class="well"><BigButton :state="face" @press="phone.send({ type: 'press' })" /></div>
    <FitText class="line" role="status" :text="phone.isOnline ? you.line : t('phone.reconnecting')" :size="21" wrap />
    <SeatPlate class="plate" :name="you.name" :seat="you.seat" />
  </div>
</template>

<style scoped>
.seat {
  display: grid;
  grid-template: 'banner' auto 'well' minmax(0, 1fr) 'line' 56px 'plate' auto / minmax(0, 640px);
  justify-content: center;
  gap: 8px;
  touch-action: none;
}

/* The whole screen changes colour, so that it is noticed without looking. */
.seat.live {
  background: radial-gradient(closest-corner, color-mix(in srgb, var(--place) 75%, transparent) 30%, transparent 110%);
}

.seat.won {
  background:
    radial-gradient(closest-corner, transparent 45%, var(--shade) 105%),
    repeating-conic-gradient(at 50% 43%, var(--place) 0 9deg, color-mix(in srgb, var(--place) 45%, #000) 0 18deg);
}

.seat.dark {
  background: #0004;
}

.seat.dead {
  background: #05060fd9;
}

.banner {
  z-index: 1;
  grid-area: banner;
}

.well {
  grid-area: well;
  container-type: size;
}

.line {
  z-index: 1;
  grid-area: line;
  font-weight: 800;
  line-height: 1.2;
  text-shadow:
    0 0 8px #000,
    0 1px 2px #000;
}

.plate {
  z-index: 1;
  grid-area: plate;
}

@media (orientation: landscape) and (max-height: 520px) {
  .seat {
    grid-template: 'banner well' auto 'line well' minmax(0, 1fr) 'plate well' auto / minmax(0, 1fr) minmax(0, 1.1fr);
    column-gap: 16px;
  }

  .seat.live {
    background: radial-gradient(60% 110% at 74%, color-mix(in srgb, var(--place) 75%, transparent) 30%, transparent);
  }

  .seat.won {
    background:
      radial-gradient(60% 130% at 74%, transparent 40%, var(--shade)),
      repeating-conic-gradient(at 74% 50%, var(--place) 0 9deg, color-mix(in srgb, var(--place) 45%, #000) 0 18deg);
  }
}
</style>

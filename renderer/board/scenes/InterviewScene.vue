<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import { ref } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'
import SetShade from '../parts/SetShade.vue'
import MemberGrid from '../teams/MemberGrid.vue'
import EntranceArches from './EntranceArches.vue'

defineProps<{ podium: Podium; photo?: string; fact?: string }>()
const isBroken = ref(false)
const t = useTranslator()
</script>

<!-- The whole set takes the contestant's colour, and their name comes forward through the arches. -->
<template>
  <div class="interview" :class="{ team: podium.team, pictured: photo && !isBroken }" :style="placeStyle(podium.place)">
    <SetShade class="wash" />
    <EntranceArches />
    <div class="heading in-colour">
      <FitText class="kicker" :text="t(podium.inTeams ? 'board.meet-teams' : 'board.meet-contestants')" :size="54" />
    </div>
    <img v-if="photo && !isBroken" class="photo" :src="photo" alt="" @error="isBroken = true" />
    <div class="guest">
      <HeadlineText
        class="name"
        :text="podium.name"
        :size="podium.team ? 200 : 340"
        wrap
        :standing="!podium.team && !fact"
      />
      <FitText v-if="fact" class="fact" :text="fact" :size="60" wrap />
      <MemberGrid v-if="podium.team" class="members" :team="podium.team" :most-across="4" />
    </div>
  </div>
</template>

<style scoped src="../parts/set-pieces.css"></style>

<style scoped>
.wash {
  --veil:
    radial-gradient(34% 9% at 50% 71%, color-mix(in srgb, var(--place) 60%, transparent), transparent),
    radial-gradient(42% 50% at 50% 52%, color-mix(in srgb, var(--place) 34%, #000), #000000d8);

  opacity: var(--scenery);
}

.heading {
  position: absolute;
  inset: 80px 420px auto;
  display: grid;
  height: 100px;
  padding: 0 60px;
  font-weight: 900;
  clip-path: polygon(0 0, 100% 0, calc(100% - 36px) 100%, 36px 100%);
}

.guest {
  position: absolute;
  inset: 270px 190px 230px;
  display: flex;
  flex-direction: column;
  transform-origin: 50% 80%;
  animation: grow-in 800ms cubic-bezier(0.1, 0.8, 0.2, 1) backwards;
}

.team .guest {
  inset: 260px 200px 150px;
}

.with-code .guest {
  inset: 240px 200px 300px;
}

.name {
  --headline: linear-gradient(var(--ink) 45%, color-mix(in oklab, var(--place) calc(40% * var(--scenery)), var(--ink)));
  --metal-low: color-mix(in oklab, var(--place) 70%, #000);
  --metal-high: var(--ink);

  flex: 1;
  text-transform: uppercase;
}

.photo {
  position: absolute;
  top: 250px;
  left: 210px;
  width: 560px;
  height: 620px;
  border: 12px solid var(--place);
  border-radius: 28px;
  background: var(--panel-low);
  object-fit: cover;
  animation: grow-in 600ms ease-out backwards;
}

.pictured .guest {
  left: 830px;
}

.fact {
  flex: 0 0 230px;
  font-family: var(--font-text);
  font-weight: 600;
}

.members {
  flex: 1.7;
}
</style>

<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import '../parts/entrances.css'
import SetShade from '../parts/SetShade.vue'
import SpotLight from '../parts/SpotLight.vue'
import MemberGrid from '../teams/MemberGrid.vue'

defineProps<{ podium: Podium }>()
const t = useTranslator()
</script>

<!-- The whole set takes the contestant's colour, and a screen on the floor names them. -->
<template>
  <div class="interview" :class="{ team: podium.team }" :style="placeStyle(podium.place)">
    <SetShade class="wash" />
    <SpotLight class="spot" />
    <FitText
      class="heading kicker"
      :text="t(podium.inTeams ? 'board.meet-teams' : 'board.meet-contestants')"
      :size="60"
    />
    <div class="stand">
      <div class="screen mirrored">
        <i v-for="fin in 4" :key="fin" class="fin in-colour" />
        <div class="face in-colour"><FitText :text="podium.name" :size="podium.team ? 170 : 320" wrap /></div>
        <div v-if="podium.team" class="roll"><MemberGrid :team="podium.team" :most-across="4" /></div>
      </div>
    </div>
  </div>
</template>

<style scoped src="../parts/set-pieces.css"></style>

<style scoped>
.interview {
  --top: 290px;
  --foot: 860px;
  --slant: -8deg;
}

.team {
  --top: 190px;
  --foot: 920px;
  --slant: 0deg;
}

.with-code .interview {
  --top: 190px;
  --foot: 780px;
}

.wash {
  --veil: radial-gradient(50% 55% at 50% 62%, color-mix(in srgb, var(--place) 60%, transparent), #000000c0);

  opacity: var(--scenery);
}

.spot {
  --spread: 32deg;

  left: 160px;
  width: 1600px;
  height: calc(var(--foot) + 300px);
}

.heading {
  position: absolute;
  inset: calc(var(--top) - 120px) 200px auto;
  height: 90px;
  filter: var(--keyline);
}

.stand {
  --from: 360px;

  position: absolute;
  inset: var(--top) 110px auto;
  animation: slide-in 700ms cubic-bezier(0.1, 0.8, 0.2, 1) backwards;
}

.screen {
  --mirror: 190px;

  display: grid;
  grid-template: minmax(0, 1fr) / 12px 40px minmax(0, 1fr) 40px 12px;
  column-gap: 16px;
  height: calc(var(--foot) - var(--top));
  transform: skewX(var(--slant));
}

.team .screen {
  grid-template-rows: 210px minmax(0, 1fr);
}

.fin {
  grid-row: 1 / -1;
  margin-top: 50px;
  opacity: 0.7;
}

.fin:nth-child(1),
.fin:nth-child(4) {
  margin-top: 100px;
  opacity: 0.45;
}

.face {
  display: grid;
  grid-area: 1 / 3;
  padding: 16px 70px;
  border-top: 5px solid var(--ink);
  font-weight: 900;
  line-height: 1.16;
}

.face > * {
  transform: skewX(calc(-1 * var(--slant)));
}

.roll {
  display: grid;
  grid-area: 2 / 3;
  padding: 24px;
  border-bottom: 5px solid var(--place);
  background: var(--slab);
}
</style>

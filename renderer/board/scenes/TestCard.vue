<script setup lang="ts">
import { useTranslator } from '../../common/translator'

const COLOURS = ['#fff', '#ff0', '#0ff', '#0f0', '#f0f', '#f00', '#00f']
const GREYS = [0, 5, 10, 20, 35, 50, 65, 80, 90, 95, 100]
const CORNERS = [
  'translate(0 0)',
  'translate(1920 0) scale(-1 1)',
  'translate(0 1080) scale(1 -1)',
  'translate(1920 1080) scale(-1 -1)',
]

const t = useTranslator()
</script>

<template>
  <div class="test-card">
    <svg viewBox="0 0 1920 1080" role="img" :aria-label="t('test-card.heading')" text-anchor="middle">
      <rect class="ground" width="1920" height="1080" fill="#303030" />
      <g stroke="#8a8a8a" stroke-width="2">
        <path v-for="column in 15" :key="column" :d="`M${column * 120} 0v1080`" />
        <path v-for="row in 9" :key="row" :d="`M0 ${row * 120 - 60}h1920`" />
      </g>
      <g fill="none" stroke="#fff" stroke-width="5">
        <rect x="2" y="2" width="1916" height="1076" />
        <circle cx="960" cy="540" r="510" />
      </g>
      <g v-for="corner in CORNERS" :key="corner" :transform="corner">
        <path d="M0 0h90L0 90z" fill="#ff0" />
        <circle cx="240" cy="180" r="90" fill="none" stroke="#fff" stroke-width="4" />
      </g>
      <rect
        v-for="(fill, bar) in COLOURS"
        :key="fill"
        :x="575 + bar * 110"
        y="240"
        width="110"
        height="180"
        :fill="fill"
      />
      <rect x="575" y="420" width="770" height="240" />
      <g fill="#fff" font-size="30" font-weight="600">
        <text x="960" y="500" font-size="60" font-weight="800">{{ t('test-card.heading') }}</text>
        <text x="960" y="556">{{ t('test-card.corners') }}</text>
        <text x="960" y="594">{{ t('test-card.circles') }}</text>
        <text x="960" y="632">{{ t('test-card.greys') }}</text>
      </g>
      <g v-for="(grey, step) in GREYS" :key="grey" :transform="`translate(${575 + step * 70} 660)`">
        <rect width="70" height="180" :fill="`hsl(0 0% ${grey}%)`" />
        <text x="35" y="164" font-size="24" :fill="grey < 50 ? '#fff' : '#000'">{{ grey }}</text>
      </g>
    </svg>
  </div>
</template>

<style scoped>
/* This outline marks the display's own edge, which lies outside the stage's on 4:3. */
.test-card {
  position: absolute;
  inset: 0;
  outline: 2px solid #fff;
  outline-offset: -2px;
  background: #181818;
  font-family: var(--font-text);
}

svg {
  display: block;
  width: 100%;
  height: 100%;
}

.transparent .test-card {
  background: none;
}

.transparent .ground {
  fill: none;
}
</style>

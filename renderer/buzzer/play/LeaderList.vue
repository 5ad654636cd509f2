<script setup lang="ts">
import type { RankedGuest } from '@shared/room'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'

defineProps<{ leaders: RankedGuest[]; ownName: string }>()
const t = useTranslator()
</script>

<template>
  <section class="panel" aria-labelledby="leaders">
    <h3 id="leaders">{{ t('guest.leaders') }}</h3>
    <ol>
      <li
        v-for="{ name, colour, points, rank } in leaders"
        :key="name"
        :aria-current="name === ownName || undefined"
        :style="colour === null ? undefined : placeStyle(colour)"
      >
        <span class="rank">{{ rank }}</span>
        <FitText class="name" :text="name" :size="17" />
        <span>{{ t.number(points) }}</span>
      </li>
    </ol>
  </section>
</template>

<style scoped>
section {
  padding: 8px 6px 6px;
}

h3 {
  margin-bottom: 4px;
  color: var(--ink-soft);
  font-size: 12px;
  letter-spacing: 0.08em;
  text-align: center;
  text-transform: uppercase;
}

ol {
  padding: 0;
}

li {
  --place: var(--shade);
  --place-ink: var(--ink);

  display: flex;
  align-items: center;
  gap: 8px;
  height: clamp(34px, 6.2cqh, 50px);
  padding: 0 8px 0 4px;
  border-radius: 11px;
}

[aria-current] {
  background: #fff;
  color: #0b0b12;
}

.rank {
  display: grid;
  place-content: center;
  width: 28px;
  height: 28px;
  border-radius: 50%;
  background: var(--place);
  color: var(--place-ink);
}

.name {
  --align: left;

  flex: 1;
  height: 28px;
}
</style>

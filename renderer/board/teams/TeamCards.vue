<script setup lang="ts">
import type { Podium, Standing } from '@shared/board-view'
import { membersOf } from '@shared/teams'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import TokenIcon from '../../common/TokenIcon.vue'
import { useTranslator } from '../../common/translator'
import StatusBadge from '../podiums/StatusBadge.vue'
import MemberGrid from './MemberGrid.vue'

const props = defineProps<{ standings: Standing[]; podiums: Podium[] }>()

const t = useTranslator()
const leaders = computed(() => props.standings.filter(({ rank }) => rank === 1).map(({ id }) => id))
const isCrowded = computed(() => props.podiums.some(({ team }) => team && membersOf(team).length > 6))
</script>

<!-- The standings of a team show. Whoever leads, gold stays on the left. -->
<template>
  <div class="team-cards" :class="{ crowded: isCrowded }">
    <div
      v-for="{ id, name, place, total, tokens, status, team } in podiums"
      :key="id"
      class="card"
      :class="{ leader: leaders.includes(id) }"
      role="group"
      :aria-label="name"
      :data-status="status"
      :style="placeStyle(place)"
    >
      <div class="nameplate"><FitText :text="name" :size="isCrowded ? 64 : 84" /></div>
      <div class="winnings">
        <FitText class="total" :text="t.money(total)" :size="isCrowded ? 96 : 150" />
        <span v-if="tokens.length > 0" class="tokens">
          <TokenIcon v-for="(token, index) in tokens" :key="index" :kind="token.kind" />
        </span>
      </div>
      <MemberGrid v-if="team" class="members" :team="team" :most-across="3" />
      <StatusBadge v-if="leaders.join() === String(id)" class="crown" status="winner" />
    </div>
  </div>
</template>

<style scoped>
.team-cards {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 40px;
}

.card {
  --from: -120px;

  position: relative;
  display: grid;
  grid-template: 120px 200px minmax(0, 1fr) / minmax(0, 1fr);
  border: 4px solid var(--place);
  border-radius: 24px;
  background: radial-gradient(
    90% 60% at 50% 110%,
    color-mix(in srgb, var(--place) calc(34% * var(--scenery)), #03040c),
    #03040c
  );
  box-shadow: 0 10px 20px #0007;
  animation: enter 420ms ease-out backwards;
}

.crowded .card {
  grid-template-rows: 92px 120px minmax(0, 1fr);
}

.card + .card {
  --from: 120px;
}

.leader {
  border-color: #fff;
  box-shadow:
    0 0 0 3px #fff,
    0 0 40px 10px var(--place);
}

.nameplate {
  display: grid;
  padding: 6px 24px;
  border-radius: 19px 19px 0 0;
  background: linear-gradient(rgb(255 255 255 / calc(0.3 * var(--scenery))), transparent 55%), var(--place);
  color: var(--place-ink);
  font-weight: 900;
}

.winnings {
  display: flex;
  gap: 12px;
  margin: 0 24px;
  border-bottom: 2px solid color-mix(in srgb, var(--place) 60%, #000);
}

.total {
  flex: 1;
  font-weight: 900;
}

.tokens {
  display: flex;
  align-items: center;
  max-width: 40%;
  font-size: 72px;
}

.tokens > svg {
  flex: 0 1 auto;
  min-width: 0;
}

.members {
  margin: 14px 19px;
}

.crown {
  position: absolute;
  top: -56px;
  left: calc(50% - 65px);
  width: 130px;
  overflow: visible;
}

@keyframes enter {
  from {
    opacity: 0;
    transform: translateX(var(--from));
  }
}
</style>

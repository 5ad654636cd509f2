<script setup lang="ts">
import type { Podium, Standing } from '@shared/board-view'
import { membersOf } from '@shared/teams'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import TokenIcon from '../../common/TokenIcon.vue'
import SeatWinnings from '../parts/SeatWinnings.vue'
import SpotLight from '../parts/SpotLight.vue'
import MemberGrid from './MemberGrid.vue'

const props = defineProps<{ standings: Standing[]; podiums: Podium[] }>()

const isCrowded = computed(() => props.podiums.some(({ team }) => team && membersOf(team).length > 6))
const cards = computed(() =>
  props.podiums.flatMap((podium) => {
    const standing = props.standings.find(({ id }) => id === podium.id)
    const leads = props.standings.every((other) => other === standing || other.rank > 1)
    return standing ? { ...podium, standing, leads } : []
  }),
)
</script>

<!-- The standings of a team show. Whoever leads, gold stays on the left, and the light finds the leader. -->
<template>
  <div class="team-cards" :class="{ crowded: isCrowded }">
    <div
      v-for="{ id, name, place, tokens, status, team, standing, leads } in cards"
      :key="id"
      class="side"
      role="group"
      :aria-label="name"
      :data-status="status"
      :style="placeStyle(place)"
    >
      <SpotLight v-if="leads" class="spot" />
      <div class="stand on-floor">
        <div class="card">
          <div class="nameplate in-colour">
            <FitText class="name" :text="name" :size="isCrowded ? 76 : 96" />
            <TokenIcon v-for="(token, index) in tokens" :key="index" :kind="token.kind" :picture="token.picture" />
          </div>
          <SeatWinnings class="money" :standing="standing" :size="isCrowded ? 104 : 140" stacked />
          <MemberGrid v-if="team" class="members" :team="team" :most-across="3" />
        </div>
      </div>
      <i v-if="leads" class="lead" />
    </div>
  </div>
</template>

<style scoped src="../parts/set-pieces.css"></style>

<style scoped>
.team-cards {
  --name: 130px;
  --money: 250px;

  display: grid;
  grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 44px;
}

.crowded,
.with-code .team-cards {
  --name: 100px;
  --money: 170px;
}

.side,
.stand {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.side + .side {
  --from: 200px;
}

.stand {
  --trim: var(--place);

  animation: slide-in 500ms ease-out backwards;
}

.card {
  display: grid;
  grid-template: var(--name) var(--money) minmax(0, 1fr) / minmax(0, 1fr);
  border-bottom: 6px solid var(--place);
  background: var(--slab);
}

.nameplate {
  display: flex;
  padding: 6px 24px;
  font-size: 56px;
  font-weight: 900;
}

.name {
  flex: 1 0 60%;
}

.nameplate > svg {
  flex: 0 1 auto;
  align-self: center;
  min-width: 0;
}

.money {
  padding: 10px 24px 0;
}

.members {
  margin: 10px 14px 18px;
}

.spot {
  --spread: 26deg;

  inset: -600px -200px 0;
}

.lead {
  position: absolute;
  inset: -10px;
  border: 6px solid var(--accent);
}

.spot,
.lead {
  animation: fade-in 500ms 2700ms backwards;
}
</style>

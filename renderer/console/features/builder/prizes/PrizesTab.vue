<script setup lang="ts">
import EnvelopeList from './EnvelopeList.vue'
import PrizeList from './PrizeList.vue'
import ShowLook from './ShowLook.vue'
import StakesTools from './StakesTools.vue'
</script>

<template>
  <div class="prizes">
    <div class="app-panel stakes">
      <ShowLook />
      <StakesTools />
    </div>
    <div class="app-panel lists">
      <div class="stacked tokens">
        <PrizeList list="prizes" heading="Prizes" noun="Prize" line="A Prize token wins one of these." />
        <PrizeList list="cars" heading="Cars" noun="Car" line="Two ½ Car tokens win one of these." />
      </div>
      <EnvelopeList />
    </div>
  </div>
</template>

<style scoped>
.prizes {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 8px;
}
.stakes,
.lists {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1.15fr);
  align-items: start;
  gap: 20px 32px;
  padding: 12px 16px;
}
.lists {
  overflow-y: auto;
}
.tokens {
  gap: 20px;
}
@container (width < 900px) {
  .stakes {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 20px;
  }
  .lists {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>

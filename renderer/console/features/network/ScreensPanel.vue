<script setup lang="ts">
import { useConsole } from '../../core/store'
import DeviceList from './DeviceList.vue'
import LinkCard from './LinkCard.vue'
import ReachChoice from './ReachChoice.vue'

const store = useConsole()
</script>

<template>
  <ReachChoice />
  <template v-if="store.view.network.links">
    <LinkCard :links="store.view.network.links" />
    <DeviceList />
  </template>
  <ul v-else class="stacked uses">
    <li><strong>Phones as buzzers.</strong> Contestants scan a code. There is nothing to install.</li>
    <li><strong>The whole room playing along.</strong> Turn that on under Whole room.</li>
    <li><strong>A tablet for you.</strong> The whole desk in your hand, so you can walk the room.</li>
    <li><strong>A board for a TV or OBS,</strong> with a see-through background if you stream.</li>
    <li><strong>Stream Deck and Companion,</strong> through the control API.</li>
  </ul>
</template>

<style scoped>
.uses li {
  color: var(--soft);
}
strong {
  color: var(--ink);
}
</style>

<script setup lang="ts">
import type { Look } from '@shared/look'
import HeadlineText from '../../parts/HeadlineText.vue'
import SetShade from '../../parts/SetShade.vue'
import ShowLogo from '../../parts/ShowLogo.vue'
import WheelEmblem from '../../parts/WheelEmblem.vue'

defineProps<{ look: Look; isDecided: boolean }>()
</script>

<!-- The event's title and logo over the rostrum. The lights stay low until there is a champion. -->
<template>
  <div class="finale">
    <SetShade v-if="!isDecided" class="dark" />
    <div class="billing">
      <ShowLogo :src="look.logo"><WheelEmblem class="mark" /></ShowLogo>
      <div class="title">
        <span class="measure" :data-title="look.title" />
        <HeadlineText class="lettering" :text="look.title" :size="84" />
      </div>
    </div>
    <slot />
  </div>
</template>

<style scoped>
/* Isolated, its lights and its rostrum are one layer over the confetti. */
.finale {
  isolation: isolate;
  display: flex;
  flex-direction: column;
  padding: var(--safe-y) var(--safe-x);
}

.dark {
  opacity: 0.55;
}

.billing {
  --logo-width: 300px;
  --logo-height: 120px;

  display: flex;
  flex: 0 0 120px;
  justify-content: center;
  gap: 32px;
}

.billing > .logo {
  flex: none;
  justify-items: end;
}

.mark {
  flex: 0 0 120px;
}

.title {
  position: relative;
  min-width: 0;
  text-transform: uppercase;
}

/* Fitted text has no width of its own. This gives it one, so that logo and title are centred as a pair. */
.measure {
  display: block;
  padding-right: 4px;
  overflow: clip;
  font-size: 84px;
  font-weight: 900;
  white-space: nowrap;
  visibility: hidden;
}

.measure::before {
  content: attr(data-title);
}

.lettering {
  position: absolute;
  inset: 0;
}
</style>

<script setup lang="ts">
import type { Look } from '@shared/look'
import ShowLogo from '../board/parts/ShowLogo.vue'
import WheelEmblem from '../board/parts/WheelEmblem.vue'
import FitText from '../common/FitText.vue'

defineProps<{ look: Look }>()
</script>

<template>
  <div class="banner">
    <ShowLogo :src="look.logo"><WheelEmblem class="mark" /></ShowLogo>
    <FitText class="title" :text="look.title" :size="19" wrap />
    <slot />
  </div>
</template>

<style scoped>
.banner {
  --logo-width: auto;
  --logo-height: 44px;

  display: flex;
  align-items: center;
  gap: 10px;
}

.banner img {
  max-width: 26%;
}

.mark {
  flex: none;
  width: 44px;
}

.title {
  --align: left;

  flex: 1;
  height: 44px;
  font-weight: 900;
  line-height: 1.12;
  text-transform: uppercase;
}
</style>

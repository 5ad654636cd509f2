<script setup lang="ts">
import FitText from '../../common/FitText.vue'

defineProps<{ heading: string; category: string; notice: string | null; showTitle: string }>()
</script>

<template>
  <div class="banner-row">
    <div class="wing"><FitText :text="heading" :size="32" wrap /></div>
    <div class="banner">
      <div class="inlay"><FitText class="category" :text="category" :size="54" /></div>
    </div>
    <div v-if="notice" class="wing notice"><FitText :text="notice" :size="30" wrap /></div>
    <div v-else class="wing"><FitText :text="showTitle" :size="32" wrap /></div>
  </div>
</template>

<style scoped>
.banner-row {
  display: grid;
  grid-template: 78px / 360px 1100px 360px;
  align-items: center;
  justify-content: center;
  gap: 8px;
}

.banner,
.inlay {
  display: grid;
  height: 100%;
  clip-path: polygon(0 50%, 30px 0, calc(100% - 30px) 0, 100% 50%, calc(100% - 30px) 100%, 30px 100%);
}

.banner {
  padding: 4px 6px;
  background: var(--metal);
}

.inlay {
  padding: 0 40px;
  background: linear-gradient(var(--panel-high), var(--panel-low));
}

.category {
  letter-spacing: 0.04em;
  text-transform: uppercase;
}

.wing {
  display: grid;
  height: 62px;
  padding: 4px 22px;
  border: 2px solid var(--edge);
  border-radius: 31px;
  background: var(--panel-low);
  color: var(--accent);
  line-height: 1;
}

.notice {
  border-color: var(--metal-high);
  background: var(--accent);
  color: var(--accent-ink);
}
</style>

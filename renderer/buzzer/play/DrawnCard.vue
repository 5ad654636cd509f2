<script setup lang="ts">
import { useTranslator } from '../../common/translator'
import NoticeCard from '../NoticeCard.vue'
import ConfettiBurst from './ConfettiBurst.vue'

defineProps<{ name: string }>()
const t = useTranslator()
</script>

<!-- Bright enough to hold up, so that the host finds the winner in a dark room. -->
<template>
  <div class="drawn">
    <NoticeCard :heading="t('guest.drawn')" :name="name" busy>
      <p>{{ t('guest.drawn-help') }}</p>
    </NoticeCard>
    <ConfettiBurst />
  </div>
</template>

<style scoped>
.drawn {
  position: absolute;
  inset: 0;
  display: grid;
  padding: 14px;
  background: repeating-conic-gradient(at 50% 38%, var(--accent) 0 9deg, var(--metal-high) 0 18deg);
}
</style>

<script setup lang="ts">
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import CodeSign from '../parts/CodeSign.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import NameCloud from '../parts/NameCloud.vue'

defineProps<{ link: string; names: string[]; title: string }>()
const t = useTranslator()
</script>

<template>
  <div class="join-card">
    <CodeSign :link="link" :size="880" />
    <div class="invitation veiled">
      <FitText class="kicker" :text="title" :size="40" />
      <HeadlineText class="heading" :text="t('join.heading')" :size="names.length > 0 ? 112 : 180" wrap />
      <FitText class="prose" :text="t('join.how')" :size="44" />
      <template v-if="names.length > 0">
        <FitText class="count kicker" :text="t('join.count', { count: names.length })" :size="44" />
        <NameCloud class="names" :names="names" />
      </template>
      <FitText v-else class="count" :text="t('join.nobody')" :size="60" />
    </div>
  </div>
</template>

<style scoped src="../room/panel.css"></style>

<style scoped>
.join-card {
  --align: left;

  display: flex;
  justify-content: center;
  gap: 80px;
  padding-top: 60px;
}

.invitation {
  display: grid;
  grid-template-rows: 56px 440px 60px 130px;
  align-content: center;
  width: 820px;
  height: 880px;
}

.invitation:has(.names) {
  grid-template-rows: 56px 136px 60px 110px 1fr;
}

.heading {
  text-transform: uppercase;
}

.count {
  margin-top: 34px;
  color: var(--accent);
  font-weight: 900;
}
</style>

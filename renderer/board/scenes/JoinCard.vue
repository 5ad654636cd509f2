<script setup lang="ts">
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import CodeSign from '../parts/CodeSign.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import NameCloud from '../parts/NameCloud.vue'
import WheelEmblem from '../parts/WheelEmblem.vue'

defineProps<{ link: string; names: string[]; title: string }>()
const t = useTranslator()
</script>

<template>
  <div class="join-card">
    <CodeSign :link="link" :size="860" />
    <div class="invitation">
      <HeadlineText class="heading" :text="t('join.heading')" :size="116" />
      <FitText class="how" :text="t('join.how')" :size="44" />
      <div class="guests">
        <div class="caption">
          <FitText class="title" :text="title" :size="34" />
          <span v-if="names.length > 0" class="count">{{ t('join.count', { count: names.length }) }}</span>
        </div>
        <NameCloud v-if="names.length > 0" class="names" :names="names" />
        <div v-else class="nobody">
          <WheelEmblem class="mark" />
          {{ t('join.nobody') }}
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.join-card {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 52px;
}

.invitation {
  display: flex;
  flex-direction: column;
  width: 912px;
  height: 860px;
}

.heading {
  height: 136px;
  text-transform: uppercase;
}

.how {
  height: 60px;
  margin-bottom: 26px;
  font-weight: 800;
  filter: var(--keyline);
}

.guests {
  display: flex;
  flex: 1;
  flex-direction: column;
  border: 3px solid var(--edge);
  border-radius: 28px;
  background: linear-gradient(var(--panel-high), var(--panel-low));
  box-shadow: 0 10px 20px #0007;
}

.caption {
  display: flex;
  align-items: center;
  gap: 24px;
  padding: 10px 24px;
  border-bottom: 2px solid var(--edge);
  border-radius: 25px 25px 0 0;
  background: var(--panel-low);
  color: var(--accent);
  text-transform: uppercase;
}

.title {
  flex: 1;
  height: 52px;
}

.title:not(:only-child) {
  --align: left;
}

.count {
  padding: 5px 22px;
  border-radius: 24px;
  background: var(--accent);
  color: var(--accent-ink);
  font-weight: 900;
}

.names {
  flex: 1;
  margin: 14px 18px;
}

.nobody {
  display: grid;
  flex: 1;
  place-content: center;
  justify-items: center;
  gap: 24px;
  font-size: 52px;
}

.mark {
  width: 380px;
}
</style>

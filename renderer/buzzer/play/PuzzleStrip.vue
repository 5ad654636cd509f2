<script setup lang="ts">
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'

defineProps<{ category: string; worth?: number }>()
const t = useTranslator()
</script>

<template>
  <div class="strip">
    <h2><FitText class="category" :text="category" :size="18" wrap /></h2>
    <dl v-if="worth !== undefined">
      <dt>{{ t('guest.worth-now') }}</dt>
      <dd :key="worth">{{ t.number(worth) }}</dd>
    </dl>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  flex: none;
  height: 54px;
  border: 2px solid var(--metal-mid);
  border-radius: 12px;
  background: var(--panel-low);
}

h2 {
  display: grid;
  flex: 1;
  padding: 1px 8px;
}

.category {
  line-height: 1.1;
  text-transform: uppercase;
}

dl {
  display: grid;
  place-content: center;
  min-width: 76px;
  padding: 0 8px;
  border-radius: 0 9px 9px 0;
  background: var(--accent);
  color: var(--accent-ink);
  line-height: 1.05;
  text-align: center;
}

dt {
  font: 600 12px/1.1 var(--font-text);
}

dd {
  font-size: 24px;
  font-variant-numeric: tabular-nums;
  font-weight: 900;
  animation: drop 300ms ease-out;
}

@container (max-height: 420px) {
  .strip {
    height: 40px;
  }

  dd {
    font-size: 18px;
  }
}

@keyframes drop {
  from {
    transform: scale(1.2);
  }
}
</style>

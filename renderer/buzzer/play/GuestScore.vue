<script setup lang="ts">
import type { PhoneGuest } from '@shared/room'
import { useTranslator } from '../../common/translator'

defineProps<{ guest: PhoneGuest }>()
const t = useTranslator()
</script>

<!-- All who have no points share a rank, which would only flatter or shame them. -->
<template>
  <dl>
    <div>
      <dt>{{ t('guest.points') }}</dt>
      <dd>{{ t.number(guest.points) }}</dd>
    </div>
    <div v-if="guest.rank && guest.points > 0">
      <dt>{{ t('guest.rank') }}</dt>
      <dd>
        {{ t.number(guest.rank.place) }} <small>{{ t('guest.out-of', { count: guest.rank.of }) }}</small>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  flex: none;
  border: 2px solid var(--edge);
  border-radius: 14px;
  background: var(--shade);
  text-align: center;
}

div {
  flex: 1 1 auto;
  padding: 7px 6px 5px;
}

div + div {
  border-left: 2px solid var(--edge);
}

dt {
  color: var(--ink-soft);
  font-size: 12px;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

dd {
  color: var(--accent);
  font-size: clamp(22px, 5cqh, 36px);
  font-weight: 900;
  white-space: nowrap;
}

small {
  color: var(--ink-soft);
  font: 600 14px var(--font-text);
}
</style>

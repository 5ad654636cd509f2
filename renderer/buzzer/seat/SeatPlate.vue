<script setup lang="ts">
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'

const props = defineProps<{
  name: string
  seat: { team: string | null; total: number; roundMoney: number | null } | null
}>()
const t = useTranslator()

const sums = computed(() => {
  if (!props.seat) return []
  const { roundMoney, total } = props.seat
  return [
    ...(roundMoney === null ? [] : [{ label: t('board.this-round'), amount: roundMoney }]),
    { label: t('board.total'), amount: total },
  ]
})
</script>

<!-- A small copy of the contestant's podium. -->
<template>
  <div class="plate">
    <h1><FitText class="name" :text="name" :size="28" /></h1>
    <FitText v-if="seat?.team" class="team" :text="seat.team" :size="15" />
    <dl v-if="seat">
      <div v-for="{ label, amount } in sums" :key="label">
        <dt>{{ label }}</dt>
        <dd><FitText class="amount" :text="t.money(amount)" :size="30" /></dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.plate {
  padding: 2px 5px 5px;
  border: 3px solid transparent;
  border-radius: 18px;
  background:
    linear-gradient(rgb(255 255 255 / calc(0.3 * var(--scenery))), transparent 26px) padding-box,
    linear-gradient(var(--place), var(--place)) padding-box,
    var(--metal) border-box;
  box-shadow: 0 6px 14px #000a;
  color: var(--place-ink);
}

.name {
  height: 42px;
  margin: 0 6px;
  font-weight: 900;
}

.team {
  height: 20px;
  margin: -4px 6px 4px;
}

dl {
  display: flex;
  border-radius: 11px;
  background: #03040c;
  color: var(--ink);
}

dl > div {
  flex: 1;
  min-width: 0;
  padding: 6px 8px 2px;
}

dl > div + div {
  border-left: 2px solid var(--place);
}

dt {
  color: var(--ink-soft);
  font-size: 12px;
  letter-spacing: 0.08em;
  text-align: center;
  text-transform: uppercase;
}

.amount {
  height: 38px;
  font-weight: 900;
}

dl > :last-child .amount {
  color: var(--accent);
}
</style>

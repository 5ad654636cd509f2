<script setup lang="ts">
import { Palette } from '@lucide/vue'
import type { Currency } from '@shared/money'
import { ref } from 'vue'
import { useConsole } from '../../../core/store'
import AppButton from '../../../ui/AppButton.vue'
import BrandDialog from '../brand/BrandDialog.vue'
import { useDraft } from '../edits/draft'
import TextField from '../fields/TextField.vue'

const store = useConsole()
const { plan, currency, t, change } = useDraft()

const isBranding = ref(false)

function setTitle(typed: string): void {
  change('Change the title', { look: { ...plan.value.look, title: typed.trim() || undefined } })
}

function setCurrency(next: Currency | undefined): void {
  change('Change the currency', { look: { ...plan.value.look, currency: next } })
}
</script>

<template>
  <div class="look">
    <label for="board-title">Title on the board</label>
    <div class="inline gap-6" data-about="brand">
      <TextField
        id="board-title"
        class="grow"
        :value="plan.look.title ?? ''"
        :placeholder="store.view.board.look.title"
        @commit="setTitle"
      />
      <AppButton
        class="no-shrink"
        :icon="Palette"
        title="A logo, colours, a backdrop and sounds"
        @press="isBranding = true"
        >Brand…</AppButton
      >
    </div>
    <BrandDialog v-if="isBranding" @close="isBranding = false" />
    <span>Money</span>
    <div class="inline money">
      <TextField
        class="before"
        aria-label="Before an amount"
        :value="currency.before"
        @commit="setCurrency({ ...currency, before: $event })"
      />
      {{ t.number(25_000) }}
      <TextField
        class="after"
        aria-label="After an amount"
        :value="currency.after"
        @commit="setCurrency({ ...currency, after: $event })"
      />
      <AppButton
        v-if="plan.look.currency"
        size="small"
        aria-label="Reset the currency"
        title="Use the currency in Settings"
        @press="setCurrency(undefined)"
        >Reset</AppButton
      >
    </div>
  </div>
</template>

<style scoped>
.look {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 10px 12px;
}
.look > :nth-child(odd) {
  font-weight: 600;
}
.money {
  flex-wrap: wrap;
  gap: 0 6px;
}
.before {
  width: 52px;
  text-align: right;
}
.after {
  width: 120px;
}
</style>

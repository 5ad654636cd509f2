<script setup lang="ts">
import { Gift, X } from '@lucide/vue'
import type { Choice, LeaderboardRow } from '@shared/word-drop'
import { computed, ref } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import IconButton from '../../ui/IconButton.vue'
import ChoiceButtons from './ChoiceButtons.vue'
import { play } from './moves'
import PrizeDialog from './PrizeDialog.vue'

const props = defineProps<{
  rows: LeaderboardRow[]
  choices: Choice[]
  cursor: string | null
  canRestore: boolean
  isAwarded: boolean
}>()

const isAwarding = ref(false)
const played = computed(() => props.rows.filter(({ result }) => result))
const playedAs = (choice: string) => played.value.filter(({ id }) => choice === `seat-${id}`)
</script>

<template>
  <ChoiceButtons v-slot="{ id: choice }" :choices="choices" :cursor="cursor">
    <IconButton
      v-for="{ id, name } in playedAs(choice)"
      :key="id"
      :icon="X"
      :label="`Clear the score of ${name}`"
      @press="play({ type: 'strike', seatId: id })"
    />
  </ChoiceButtons>
  <AppButton :icon="Gift" :tone="cursor || isAwarded ? undefined : 'primary'" @press="isAwarding = true"
    >Award a prize</AppButton
  >
  <div class="inline">
    <AppButton v-if="played.length > 0" tone="quiet" size="small" @press="play({ type: 'strike', seatId: null })">
      Clear all scores
    </AppButton>
    <AppButton v-if="canRestore" class="push" tone="quiet" size="small" @press="play({ type: 'restore' })">
      Undo clearing
    </AppButton>
  </div>
  <PrizeDialog v-if="isAwarding" :rows="rows" @close="isAwarding = false" />
</template>

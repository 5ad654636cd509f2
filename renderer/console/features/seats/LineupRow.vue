<script setup lang="ts">
import { UserMinus } from '@lucide/vue'
import { STAGE_ROWS, type MemberView, type TeamView } from '@shared/teams'
import type { SeatId } from '@shared/vocabulary'
import { computed, ref, watchEffect } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import IconButton from '../../ui/IconButton.vue'

const props = defineProps<{ member: MemberView; seatId: SeatId; team: TeamView }>()
const store = useConsole()
const name = ref('')
const stored = computed(() => props.member.name)
watchEffect(() => (name.value = stored.value))

const row = computed(() => props.team.stage.findIndex((each) => each?.id === props.member.id))
const hasStage = computed(() => props.team.stage.length > 0)
const turn = computed(() => props.team.bench.findIndex(({ id }) => id === props.member.id) + 1)

const where = computed(() => {
  if (hasStage.value) return row.value >= 0 ? 'On stage' : `Bench ${turn.value}`
  return turn.value === 1 ? 'Up first' : String(turn.value)
})

async function rename(): Promise<void> {
  await store.step({ type: 'rename-member', memberId: props.member.id, name: name.value })
  name.value = stored.value
}
</script>

<template>
  <li class="inline gap-4" :class="{ standing: hasStage ? row >= 0 : turn === 1 }">
    <span class="aside where">{{ where }}</span>
    <input v-model="name" type="text" :aria-label="`Name of ${member.name}`" @change="rename" />
    <AppButton
      v-if="!hasStage"
      size="small"
      :aria-label="`Put ${member.name} first`"
      :why-not="turn === 1 ? 'They are first already.' : null"
      @press="store.step({ type: 'place-member', memberId: member.id, seatId, row: 0 })"
    >
      Put first
    </AppButton>
    <AppButton
      v-for="(place, at) in hasStage ? STAGE_ROWS : []"
      :key="place"
      class="place"
      size="small"
      :aria-pressed="row === at"
      :aria-label="`Put ${member.name} in the ${place} place`"
      @press="store.step({ type: 'place-member', memberId: member.id, seatId, row: at })"
    >
      {{ place }}
    </AppButton>
    <IconButton
      :icon="UserMinus"
      :label="`Remove ${member.name}`"
      title="Remove from the team"
      @press="store.step({ type: 'remove-member', memberId: member.id })"
    />
  </li>
</template>

<style scoped>
li {
  height: 36px;
  padding: 0 4px 0 10px;
}
.standing {
  background: color-mix(in srgb, var(--place) 12%, transparent);
  box-shadow: inset 3px 0 var(--place);
}
.where {
  flex: 0 0 66px;
}
input {
  flex: 1;
  height: 28px;
  margin-right: 6px;
  border-color: var(--line);
}
.place {
  flex: 0 0 64px;
  text-transform: capitalize;
}
li .place[aria-pressed='true'] {
  background: var(--place);
  color: var(--place-ink);
}
.touch li {
  height: 48px;
}
@media (width < 560px) {
  .compact li {
    flex-wrap: wrap;
    height: auto;
    padding-block: 6px;
  }
  input {
    flex-basis: 60%;
  }
  .place {
    flex-grow: 1;
  }
}
</style>

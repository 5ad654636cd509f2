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
const turn = computed(() => props.team.bench.findIndex(({ id }) => id === props.member.id) + 1)

async function rename(): Promise<void> {
  await store.step({ type: 'rename-member', memberId: props.member.id, name: name.value })
  name.value = stored.value
}
</script>

<template>
  <li class="inline" :class="{ standing: row >= 0 }">
    <span class="aside where">{{ row >= 0 ? 'On stage' : `Bench ${turn}` }}</span>
    <input v-model="name" type="text" :aria-label="`Name of ${member.name}`" @change="rename" />
    <AppButton
      v-for="(place, at) in STAGE_ROWS"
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
  gap: 4px;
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

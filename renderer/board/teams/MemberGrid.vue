<script setup lang="ts">
import { membersOf, type TeamView } from '@shared/teams'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'

const props = defineProps<{
  team: TeamView
  /** More columns or rows than this could not be read from the back row, so the last cell counts the rest. */
  mostAcross: number
}>()
const t = useTranslator()

const names = computed(() => membersOf(props.team).map(({ name }) => name))
const cells = computed(() => Math.min(names.value.length, props.mostAcross ** 2))
const named = computed(() => (names.value.length > cells.value ? names.value.slice(0, cells.value - 1) : names.value))
const others = computed(() => names.value.length - named.value.length)
const across = computed(() => Math.ceil(Math.sqrt(cells.value)))
const rows = computed(() => Math.ceil(cells.value / across.value))
const size = computed(() => (across.value > 3 || rows.value > 2 ? 52 : 64))
</script>

<template>
  <div class="member-grid" role="list" :style="{ '--across': across, '--rows': rows }">
    <FitText v-for="name in named" :key="name" class="cell" role="listitem" :text="name" :size="size" wrap />
    <FitText
      v-if="others > 0"
      class="cell others"
      role="listitem"
      :text="`+ ${t('part.more-names', { count: others })}`"
      :size="size"
    />
  </div>
</template>

<style scoped>
.member-grid {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  gap: 10px;
  min-height: 0;
}

.cell {
  width: calc(100% / var(--across) - 10px);
  height: min(140px, 100% / var(--rows) - 10px);
  border: solid transparent;
  border-width: 2px 10px;
  background: var(--shade);
  box-shadow: 0 3px var(--place);
  font-family: var(--font-text);
  font-weight: 700;
  line-height: 1.2;
}

.others {
  background: var(--place);
  color: var(--place-ink);
}
</style>

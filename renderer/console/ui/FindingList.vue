<script setup lang="ts">
import { CircleCheck, OctagonX, TriangleAlert } from '@lucide/vue'
import type { Finding, PlanCheck } from '@shared/plan'

/** With `linked`, each finding is a button that leads to its cause. */
defineProps<{ check: PlanCheck; linked?: boolean }>()
const emit = defineEmits<{ open: [finding: Finding] }>()
</script>

<template>
  <ul class="findings" aria-label="Show check">
    <li v-if="check.findings.length === 0" class="ready">
      <CircleCheck :size="16" />
      <span>Checked, and ready to play.</span>
    </li>
    <li v-for="(finding, index) in check.findings" :key="index" :class="finding.level">
      <OctagonX v-if="finding.level === 'stop'" :size="16" role="img" aria-label="Must be mended:" />
      <TriangleAlert v-else :size="16" role="img" aria-label="Warning:" />
      <button v-if="linked" type="button" @click="emit('open', finding)">{{ finding.text }}</button>
      <span v-else>{{ finding.text }}</span>
    </li>
  </ul>
</template>

<style scoped>
.findings {
  display: grid;
  align-content: start;
  gap: 6px;
}
li {
  display: grid;
  grid-template-columns: 16px minmax(0, 1fr);
  gap: 8px;
  overflow-wrap: anywhere;
}
svg {
  margin-top: 1px;
}
.ready {
  color: var(--good);
}
.stop {
  color: var(--bad);
}
.warning {
  color: var(--gold);
}
button {
  text-align: left;
  text-decoration: underline dotted;
  text-underline-offset: 3px;
}
:where(.mouse) button:hover {
  text-decoration-style: solid;
}
</style>

<script setup lang="ts">
import type { MessageKey } from '@shared/messages'
import { isNameKey, REWORDABLE } from '@shared/wording'
import { useConsole } from '../../../core/store'
import LanguageChoice from '../../../ui/LanguageChoice.vue'
import { useDraft } from '../edits/draft'
import SettingRow from '../fields/SettingRow.vue'
import WordingField from './WordingField.vue'

const NAMES = REWORDABLE.filter(isNameKey)

/** By the second part of a line's key. */
const HEADINGS: Partial<Record<string, string>> = {
  'toss-up': 'Toss-ups',
  solve: 'Solving',
  round: 'Rounds',
  wedge: 'Special wedges',
  final: 'Final Spin',
  bonus: 'Bonus round',
  everyone: 'Everyone plays',
  room: 'The whole room',
}
const headingOf = (key: MessageKey): string => HEADINGS[key.split('.')[1] ?? ''] ?? 'Welcome, breaks and finale'
const LINES = REWORDABLE.filter((key) => !isNameKey(key))
const GROUPS = [...new Set(LINES.map(headingOf))].map((heading) => ({
  heading,
  keys: LINES.filter((key) => headingOf(key) === heading),
}))

const store = useConsole()
const { planId, plan, t } = useDraft()
const countIn = (keys: MessageKey[]): number => keys.filter((key) => plan.value.look.wording?.[key]).length
</script>

<template>
  <div class="words">
    <section class="app-panel stacked scrolling">
      <SettingRow name="Language" line="For the board, the phones and your Say lines.">
        <LanguageChoice
          :language="t.language"
          @choose="store.send({ type: 'change-language', planId, language: $event })"
        />
      </SettingRow>
      <h2>Names</h2>
      <p class="aside">Type over one to rename it wherever the room meets it.</p>
      <div class="names">
        <WordingField v-for="key in NAMES" :key="key" :message="key" />
      </div>
    </section>
    <section class="app-panel stacked scrolling">
      <h2>Say lines</h2>
      <p class="aside">What the desk gives you to read out. A word in braces, such as {name}, is filled in for you.</p>
      <details v-for="{ heading, keys } in GROUPS" :key="heading">
        <summary>
          {{ heading }} <span v-if="countIn(keys) > 0" class="aside">· {{ countIn(keys) }} in your words</span>
        </summary>
        <div class="stacked lines">
          <WordingField v-for="key in keys" :key="key" :message="key" />
        </div>
      </details>
    </section>
  </div>
</template>

<style scoped>
.words {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
  gap: 10px;
}
section {
  padding: 14px;
}
section > * {
  flex: none;
}
h2 {
  font-size: 16px;
}
.names {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
  align-items: start;
  gap: 8px 10px;
}
summary {
  padding: 6px 0;
  font-weight: 600;
  cursor: pointer;
}
.lines {
  padding: 4px 0 10px;
}
.compact .words {
  grid-template: none / minmax(0, 1fr);
  grid-auto-rows: max-content;
  overflow-y: auto;
}
</style>

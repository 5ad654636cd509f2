<script setup lang="ts">
import { ArrowLeft, ClipboardPaste, FileUp, Play, Printer } from '@lucide/vue'
import { LESSON, LESSON_MINUTES } from '@shared/plan'
import { MAX_SEATS, MIN_SEATS, seatPlace } from '@shared/vocabulary'
import type { PlanChoice } from '@shared/workshop-commands'
import type { WorkshopView } from '@shared/workshop-view'
import { computed, watch } from 'vue'
import { placeColour } from '../../../common/places'
import { useTranslator } from '../../../common/translator'
import { remembered } from '../../core/remembered'
import { importText, pickFile } from '../../core/start-import'
import { useConsole } from '../../core/store'
import { useAnswer } from '../../core/useAnswer'
import AppButton from '../../ui/AppButton.vue'
import FindingList from '../../ui/FindingList.vue'
import LanguageChoice from '../../ui/LanguageChoice.vue'
import PackChoice from '../../ui/PackChoice.vue'
import OneScreenSwitch from '../settings/OneScreenSwitch.vue'

const COUNTS = Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, index) => MIN_SEATS + index)

const props = defineProps<{ workshop: WorkshopView }>()
const store = useConsole()
const t = useTranslator()
const lesson = remembered('lesson', {
  packs: [] as string[],
  count: 4,
  names: [] as string[],
  minutes: LESSON_MINUTES.usual,
  showsHints: false,
})

const language = computed(() => store.view.board.look.language)
const ownPacks = computed(() => props.workshop.packs.filter(({ origin }) => origin !== 'built-in'))
const packs = computed(() => lesson.value.packs.filter((id) => ownPacks.value.some((pack) => pack.id === id)))
const usualNames = computed(() =>
  Array.from({ length: lesson.value.count }, (_, index) => t('board.group', { number: index + 1 })),
)
const choice = computed((): PlanChoice => {
  const { minutes, showsHints } = lesson.value
  return {
    preset: 'simple',
    length: LESSON,
    minutes,
    packs: packs.value,
    hints: showsHints ? 'from-start' : 'on-request',
  }
})
const check = useAnswer(() => (packs.value.length > 0 ? { type: 'check', ...choice.value } : null))
const whyNot = computed(() => (packs.value.length > 0 ? null : 'Paste the phrases first.'))

// What the teacher has just imported is what they mean to play.
watch(
  () => props.workshop.outcome,
  (outcome, before) => outcome?.packId && outcome.id !== before?.id && (lesson.value.packs = [outcome.packId]),
)

function start(): void {
  if (whyNot.value) return store.remarkOn(whyNot.value)
  const names = usualNames.value.map((usual, index) => lesson.value.names[index]?.trim() || usual)
  void store.send({ type: 'new-show', names, members: names.map(() => []), ...choice.value })
}
</script>

<template>
  <main class="scrolling lesson">
    <form class="stacked" novalidate @submit.prevent="start">
      <div class="panels">
        <section class="app-panel stacked">
          <h2>1. The phrases</h2>
          <label class="inline">
            Language
            <LanguageChoice
              class="push"
              :language="language"
              @choose="store.send({ type: 'set-branding', branding: { language: $event } })"
            />
          </label>
          <p class="aside">One a line, or cells from a spreadsheet. A column headed Hint gives each its hint.</p>
          <div class="inline wraps">
            <AppButton
              :tone="whyNot ? 'primary' : undefined"
              :icon="ClipboardPaste"
              chord="Ctrl+V"
              autofocus
              @press="importText()"
              >Paste a list</AppButton
            >
            <AppButton :icon="FileUp" @press="pickFile()">Import a file…</AppButton>
          </div>
          <PackChoice v-model="lesson.packs" class="scrolling packs" :packs="ownPacks" :language="language" />
        </section>
        <section class="app-panel stacked">
          <h2>2. The groups</h2>
          <label class="inline">
            Number of groups
            <select v-model="lesson.count" class="push">
              <option v-for="count in COUNTS" :key="count" :value="count">{{ count }}</option>
            </select>
          </label>
          <ol class="names">
            <li v-for="(usual, index) in usualNames" :key="index" class="inline">
              <span class="swatch" :style="{ background: placeColour(seatPlace(index)) }" />
              <input
                v-model="lesson.names[index]"
                class="grow"
                type="text"
                :aria-label="`Name of group ${index + 1}`"
                :placeholder="usual"
              />
            </li>
          </ol>
        </section>
        <section class="app-panel stacked">
          <h2>3. The time</h2>
          <label class="inline">
            Minutes
            <input
              v-model.number="lesson.minutes"
              class="push minutes"
              type="number"
              :min="LESSON_MINUTES.least"
              :max="LESSON_MINUTES.most"
              step="5"
            />
          </label>
          <label class="inline"
            ><input v-model="lesson.showsHints" type="checkbox" />Show each hint from the start</label
          >
          <OneScreenSwitch />
          <div v-if="check && !whyNot" class="stacked gap-6 last" aria-live="polite">
            <p class="eyebrow">About {{ check.minutes }} minutes</p>
            <p>{{ check.contents }}, and a recap.</p>
            <FindingList v-if="check.findings.length > 0" :check="check" />
          </div>
        </section>
      </div>
      <div class="inline wraps">
        <AppButton size="large" :icon="ArrowLeft" @press="store.screen = { name: 'home' }">Back</AppButton>
        <AppButton
          class="push"
          size="large"
          :icon="Printer"
          :why-not="whyNot"
          @press="store.send({ type: 'print-worksheet', packs })"
          >Worksheet…</AppButton
        >
        <AppButton :tone="whyNot ? undefined : 'primary'" size="large" :icon="Play" chord="Enter" submit
          >Start lesson</AppButton
        >
      </div>
    </form>
  </main>
</template>

<style scoped>
.lesson {
  display: grid;
  padding: 8px 16px 16px;
}
form {
  width: min(1120px, 100%);
  margin: auto;
}
.panels {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(290px, 100%), 1fr));
  gap: 12px;
}
section {
  min-height: min(380px, 60vh);
  padding: 16px;
}
h2 {
  font-size: 17px;
}
.packs {
  max-height: 240px;
}
.names {
  display: grid;
  gap: 6px;
}
.names:has(li:nth-child(7)) {
  grid-template-columns: 1fr 1fr;
}
.names input {
  width: 0;
}
.swatch {
  width: 12px;
  height: 26px;
  border-radius: 4px;
}
.minutes {
  width: 84px;
}
.last {
  margin-top: auto;
}
</style>

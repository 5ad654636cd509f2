<script setup lang="ts">
import { ArrowLeft, ClipboardPaste, FileUp, ListChecks, Pencil, Play } from '@lucide/vue'
import { ENGLISH } from '@shared/messages'
import { SOLO_PACK } from '@shared/solo'
import { MAX_SEATS } from '@shared/vocabulary'
import type { PlanChoice } from '@shared/workshop-commands'
import type { WorkshopView } from '@shared/workshop-view'
import { computed, ref, watch, watchEffect } from 'vue'
import { useTranslator } from '../../../common/translator'
import { draftPlayers, typedNames } from '../../core/setup-draft'
import { useConsole } from '../../core/store'
import { useAnswer } from '../../core/useAnswer'
import AppButton from '../../ui/AppButton.vue'
import FindingList from '../../ui/FindingList.vue'
import PackChoice from '../../ui/PackChoice.vue'
import BuzzerList from '../settings/BuzzerList.vue'
import DisplayPicker from '../settings/DisplayPicker.vue'
import NameList from './NameList.vue'
import { contestantsOf } from './seat-draft'
import ShowChoice from './ShowChoice.vue'
import { inTeams, sheetOf, useTeamDraft } from './team-draft'
import TeamSetup from './TeamSetup.vue'
import { usePhoneNames } from './usePhoneNames'

const props = defineProps<{ workshop: WorkshopView }>()
const store = useConsole()
const { home } = store.view
const asked = store.screen.name === 'setup' ? store.screen : undefined

const names = ref(typedNames.value ?? (home.names.length > 0 ? [...home.names] : ['', '', '']))
const t = useTranslator()
const teams = useTeamDraft(home, t)
if (asked?.preset) inTeams.value = false
const leftOut = usePhoneNames(names, teams)
const rehearsal = ref(asked?.rehearsal ?? false)
const choice = ref<PlanChoice>({
  preset: asked?.preset ?? home.preset,
  length: asked?.length ?? home.length,
  plan: asked?.planId,
})
const language = computed(() => store.view.board.look.language)
const packs = ref(asked?.packs && !asked.preset ? asked.packs : inLanguage(asked?.packs ?? home.packs))

/** The host's own packs stay. Built-in ones of another language give way to this one's. */
function inLanguage(ids: string[]): string[] {
  const all = props.workshop.packs
  const chosen = all.filter(({ id }) => ids.includes(id))
  const kept = chosen.filter((pack) => (pack.language ?? language.value) === language.value)
  const builtInFor = (code: string) => all.filter((pack) => pack.language === code && pack.id !== SOLO_PACK)
  const offered = [kept, builtInFor(language.value), builtInFor(ENGLISH)].find(({ length }) => length > 0) ?? []
  return offered.map(({ id }) => id)
}
watch(language, () => (packs.value = inLanguage(packs.value)))

const plan = computed(() => props.workshop.plans.find(({ id }) => id === choice.value.plan))
const planChoice = computed((): PlanChoice => ({ ...choice.value, plan: plan.value?.id, packs: packs.value }))
const seats = computed(() => (inTeams.value ? teams.value.length : names.value.length))
const check = useAnswer(() => ({ type: 'check', ...planChoice.value, seats: seats.value }))
const hostPlays = computed(() => store.view.options.hostPlays || check.value?.sealed)

// What the host has just imported is what they mean to play.
watch(
  () => props.workshop.outcome,
  (outcome, before) => {
    if (outcome?.packId && outcome.id !== before?.id) [packs.value, choice.value.plan] = [[outcome.packId], undefined]
  },
)

/** An empty field is an empty seat. */
const entered = computed(() => names.value.filter((name) => name.trim() !== ''))
const players = computed(() => (inTeams.value ? sheetOf(teams.value, t) : contestantsOf(names.value)))
watchEffect((onCleanup) => {
  typedNames.value = [...names.value]
  draftPlayers.value = inTeams.value
    ? players.value
    : { names: entered.value.length >= 2 ? entered.value : names.value }
  onCleanup(() => (draftPlayers.value = null))
})

const start = () => store.send({ type: 'new-show', ...players.value, ...planChoice.value, rehearsal: rehearsal.value })
</script>

<template>
  <main class="setup">
    <form :class="{ teams: inTeams }" @submit.prevent="start">
      <div class="panels">
        <section class="app-panel stacked">
          <h2>Who is playing?</h2>
          <div class="format" role="radiogroup" aria-label="Who is playing?">
            <label><input v-model="inTeams" type="radio" name="format" :value="false" />Contestants</label>
            <label><input v-model="inTeams" type="radio" name="format" :value="true" />Teams</label>
          </div>
          <TeamSetup v-if="inTeams" v-model="teams" class="fills" />
          <NameList v-else v-model="names" />
          <p v-if="leftOut.length > 0" class="left-out" role="status">
            On a phone, but not in this show: {{ leftOut.join(', ') }}.
            <template v-if="!inTeams && entered.length >= MAX_SEATS">Teams have room for everyone.</template>
          </p>
          <label class="option-card last">
            <input
              type="checkbox"
              :checked="hostPlays"
              :disabled="check?.sealed"
              @change="store.send({ type: 'set-options', options: { hostPlays: !hostPlays } })"
            />
            <span>
              <strong>I am playing too</strong>
              <span class="aside">The desk hides the answers.</span>
            </span>
          </label>
        </section>

        <section class="app-panel stacked">
          <h2>Which show?</h2>
          <ShowChoice :model-value="planChoice" :plans="workshop.plans" @update:model-value="choice = $event" />
          <label class="option-card last">
            <input v-model="rehearsal" type="checkbox" />
            <span>
              <strong>Rehearsal</strong>
              <span class="aside">Marks no puzzle as played.</span>
            </span>
          </label>
        </section>

        <section class="app-panel stacked">
          <h2>Which puzzles?</h2>
          <template v-if="plan">
            <p class="aside">{{ plan.name }} brings its own language, puzzles, rules, wheels and prizes.</p>
            <AppButton :icon="Pencil" @press="store.screen = { name: 'builder', planId: plan.id }">
              Change it in the builder
            </AppButton>
          </template>
          <template v-else>
            <PackChoice v-model="packs" class="scrolls" :packs="workshop.packs" :language="language" />
            <div class="inline">
              <AppButton
                size="small"
                :icon="ClipboardPaste"
                @press="store.send({ type: 'import-text', text: '', sealed: false })"
              >
                Paste a list
              </AppButton>
              <AppButton size="small" :icon="FileUp" @press="store.send({ type: 'pick-import', sealed: false })">
                Import a file…
              </AppButton>
            </div>
          </template>
          <div v-if="check" class="stacked gap-6 last" aria-live="polite">
            <p class="eyebrow">About {{ check.minutes }} minutes</p>
            <FindingList :check="check" />
          </div>
        </section>

        <section class="app-panel stacked">
          <h2>Buzzers</h2>
          <BuzzerList />
          <h2>Where is the board?</h2>
          <DisplayPicker />
        </section>
      </div>

      <div class="inline actions">
        <AppButton size="large" :icon="ArrowLeft" @press="store.screen = { name: 'home' }">Back</AppButton>
        <AppButton class="push" size="large" :icon="ListChecks" @press="store.panel = 'check'"
          >Pre-show check</AppButton
        >
        <AppButton tone="primary" size="large" :icon="Play" chord="Enter" submit>
          {{ rehearsal ? 'Start rehearsal' : 'Start show' }}
        </AppButton>
      </div>
    </form>
  </main>
</template>

<style scoped>
.setup {
  min-height: 0;
  padding: 4px 12px 12px;
}
form {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 0.85fr) minmax(0, 0.95fr) minmax(0, 1fr) minmax(0, 1.2fr);
  gap: 10px;
  max-width: 1600px;
  height: 100%;
  margin: 0 auto;
}
form.teams {
  grid-template-columns: minmax(0, 1.85fr) minmax(0, 0.95fr) minmax(0, 1fr) minmax(0, 1.15fr);
}
.format {
  display: grid;
  grid-template-columns: 1fr 1fr;
  padding: 2px;
  border-radius: 9px;
  background: var(--ground);
}
.format label {
  position: relative;
  border-radius: 7px;
  color: var(--soft);
  font-weight: 600;
  line-height: 28px;
  text-align: center;
}
.format input {
  position: absolute;
  inset: 0;
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}
.format label:has(:checked) {
  background: var(--gold);
  color: #12151d;
}
section {
  padding: 14px;
  overflow-y: auto;
}
section > :deep(*) {
  flex: none;
}
section > :deep(:is(.options, .scrolls)) {
  flex: 0 1 auto;
  min-height: 100px;
  overflow-y: auto;
}
section :deep(.inline:has(> .app-button + .app-button)) {
  flex-wrap: wrap;
}
section > .fills {
  flex: 1;
  min-height: 220px;
}
h2 {
  font-size: 18px;
}
.left-out {
  color: var(--gold);
  overflow-wrap: anywhere;
}
.last {
  margin-top: auto;
}
.actions {
  grid-column: 1 / -1;
  gap: 12px;
}
/* On a small screen the page scrolls, and the buttons stay fixed. */
:is(.tablet, .compact) form,
:is(.tablet, .compact) form.teams {
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}
.panels {
  display: contents;
}
:is(.tablet, .compact) .panels {
  display: grid;
  grid-auto-rows: max-content;
  grid-template-columns: repeat(auto-fit, minmax(max(300px, 40%), 1fr));
  gap: 10px;
  overflow-y: auto;
}
:is(.tablet, .compact) section {
  overflow: visible;
}
.touch .format label {
  line-height: 44px;
}
.touch .format input {
  width: 100%;
  height: 100%;
}
.compact .setup {
  padding: 0 6px 6px;
}
.compact .actions {
  gap: 6px;
}
@media (width < 520px) {
  .compact .actions > * {
    flex: auto;
    padding: 0 8px;
    font-size: 14px;
  }
  .compact .actions > :not(.primary) :deep(svg) {
    display: none;
  }
}
</style>

<script setup lang="ts">
import { LayoutList, Play } from '@lucide/vue'
import type { NamedAlphabet } from '@shared/puzzles'
import { figure, tally } from '@shared/tally'
import type { PackSummary } from '@shared/workshop-view'
import { computed } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import { afterOpenEdit } from './open-edit'
import PackTools from './PackTools.vue'

const ORIGINS = { 'built-in': 'Built in', flag: 'From --pack', own: null }

const props = defineProps<{ pack: PackSummary; alphabets: NamedAlphabet[] }>()
const store = useConsole()

const facts = computed(() => {
  const { origin, sealed, size, categories, played } = props.pack
  const kinds = size > 0 && `${figure(categories)} ${categories === 1 ? 'category' : 'categories'}`
  const all = [ORIGINS[origin], sealed && 'Sealed', tally(size, 'puzzle'), kinds, played && `${figure(played)} played`]
  return all.filter(Boolean).join(' · ')
})
const whyNot = computed(() => (props.pack.size === 0 ? 'Add a puzzle first.' : null))

async function build(): Promise<void> {
  const { preset, length } = store.view.home
  if (await store.send({ type: 'new-plan', preset, length, packs: [props.pack.id] })) return
  store.screen = { name: 'builder', planId: store.view.workshop?.outcome?.planId }
}
</script>

<template>
  <section class="app-panel one-column gap-4 pack-header" aria-label="Pack">
    <div class="inline">
      <div class="about">
        <h2 class="one-line" :title="pack.name">{{ pack.name }}</h2>
        <p class="aside one-line" :title="facts">{{ facts }}</p>
      </div>
      <AppButton :icon="LayoutList" :why-not="whyNot" @press="afterOpenEdit(build)">Build a show</AppButton>
      <AppButton
        tone="primary"
        :icon="Play"
        :why-not="whyNot"
        data-after-import
        @press="afterOpenEdit(() => (store.screen = { name: 'setup', packs: [pack.id] }))"
      >
        Play this pack
      </AppButton>
    </div>
    <PackTools :pack="pack" :alphabets="alphabets" />
  </section>
</template>

<style scoped>
.pack-header {
  flex: none;
  padding: 8px 12px 6px 14px;
}
.about {
  flex: 1;
  min-width: 0;
}
h2 {
  font-size: 20px;
}
.inline > .app-button {
  flex: none;
  height: 40px;
  padding: 0 16px;
  font-size: 15px;
}
</style>

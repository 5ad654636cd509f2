<script setup lang="ts">
import { Image, X } from '@lucide/vue'
import { DEFAULT_LOOK, type Look, type Theme } from '@shared/look'
import { formatMoney, MAX_CURRENCY_LENGTH } from '@shared/money'
import { computed, ref, watch } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import BoardMonitor from '../../ui/BoardMonitor.vue'
import LanguageChoice from '../../ui/LanguageChoice.vue'

const THEME_NAMES: Record<Theme, [string, string]> = {
  studio: ['Studio', 'Deep blue and gold'],
  contrast: ['High contrast', 'For a washed-out projector'],
  festive: ['Festive', 'For a party'],
}

const store = useConsole()
const look = computed(() => store.view.board.look)
const title = ref(look.value.title)
const currency = ref({ ...look.value.currency })
const isLogoBroken = ref(false)

const set = (branding: Partial<Omit<Look, 'logo' | 'names'>>) => store.send({ type: 'set-branding', branding })
watch(title, () => set({ title: title.value.trim() || DEFAULT_LOOK.title }))
// A new language may bring its own currency.
watch(
  () => look.value.language,
  () => (currency.value = { ...look.value.currency }),
)
</script>

<template>
  <div class="stacked">
    <label class="field">
      Title
      <input v-model="title" type="text" :placeholder="DEFAULT_LOOK.title" />
    </label>
    <label class="field">
      Language
      <LanguageChoice :language="look.language" @choose="set({ language: $event })" />
    </label>
    <div class="field">
      Money
      <div class="inline">
        <input
          v-model="currency.before"
          class="symbol"
          type="text"
          :maxlength="MAX_CURRENCY_LENGTH.before"
          aria-label="Before an amount"
          @input="set({ currency })"
        />
        {{ formatMoney(25_000, { before: '', after: '' }, look.language) }}
        <input
          v-model="currency.after"
          class="symbol word"
          type="text"
          :maxlength="MAX_CURRENCY_LENGTH.after"
          aria-label="After an amount"
          placeholder="points"
          @input="set({ currency })"
        />
      </div>
    </div>
    <div class="field">
      Logo
      <p v-if="store.view.show?.brandedSlots.includes('logo')" class="aside">This show has its own, from its brand.</p>
      <div v-else class="inline">
        <AppButton :icon="Image" @press="store.send({ type: 'choose-media', slot: 'logo' })"
          >Choose a picture</AppButton
        >
        <template v-if="look.logo">
          <img
            v-show="!isLogoBroken"
            :src="look.logo"
            alt="Your logo"
            @load="isLogoBroken = false"
            @error="isLogoBroken = true"
          />
          <AppButton
            :icon="X"
            aria-label="Remove the logo"
            @press="store.send({ type: 'clear-media', slot: 'logo' })"
          />
        </template>
      </div>
    </div>
    <p v-if="look.logo && isLogoBroken" class="trouble" role="alert">
      That file is not a picture that can be shown. Try a PNG or a JPEG.
    </p>
    <div class="stacked themes" role="radiogroup" aria-label="Theme">
      <label v-for="([name, purpose], theme) in THEME_NAMES" :key="theme" class="option-card">
        <input type="radio" name="theme" :checked="look.theme === theme" @change="set({ theme })" />
        <strong>{{ name }}</strong>
        <span class="aside">{{ purpose }}</span>
      </label>
    </div>
  </div>
  <div><BoardMonitor /></div>
</template>

<style scoped>
.field {
  display: grid;
  grid-template-columns: 76px minmax(0, 1fr);
  align-items: center;
}
.symbol {
  width: 64px;
}
.word {
  width: 130px;
}
img {
  max-width: 80px;
  height: 34px;
  object-fit: contain;
}
.themes {
  gap: 6px;
}
</style>

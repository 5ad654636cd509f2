<script setup lang="ts">
import type { ShowLook } from '@shared/branding'
import { USUAL_COLOURS, type Colours } from '@shared/palette'
import { slideViewOf } from '@shared/slide-view'
import { SOUND_NAMES } from '@shared/sound'
import { computed } from 'vue'
import { useConsole } from '../../../core/store'
import AppButton from '../../../ui/AppButton.vue'
import AssetField from '../../../ui/AssetField.vue'
import ModalDialog from '../../../ui/ModalDialog.vue'
import { useDraft } from '../edits/draft'
import TextField from '../fields/TextField.vue'
import TickChip from '../fields/TickChip.vue'
import StagePreview from '../parts/StagePreview.vue'
import StillFields from '../parts/StillFields.vue'
import { SAMPLE_PODIUMS, SAMPLE_PUZZLE } from './sample-scene'

const COLOUR_NAMES = { key: 'Colour of the set', accent: 'Colour of the highlights' }

const emit = defineEmits<{ close: [] }>()
const store = useConsole()
const { plan, change } = useDraft()
const look = computed(() => plan.value.look)
const colours = computed(() => look.value.colours ?? USUAL_COLOURS)

const set = (what: string, changes: ShowLook) => change(`Change the ${what}`, { look: { ...look.value, ...changes } })
const setColour = (which: keyof Colours, typed: string) =>
  set('colours', { colours: { ...colours.value, [which]: typed.trim().replace(/^#?/, '#') } })

function setSound(sound: string, file: unknown): void {
  const sounds = Object.entries({ ...look.value.sounds, [sound]: file }).filter(([, each]) => each)
  set('sounds', { sounds: sounds.length > 0 ? Object.fromEntries(sounds) : undefined })
}
</script>

<template>
  <ModalDialog heading="This show’s brand" :width="940" @close="emit('close')">
    <div class="halves">
      <div class="stacked">
        <p class="aside">
          What you leave out comes from Settings. Colours are made darker or lighter where words need it.
        </p>
        <label class="stacked gap-4">
          Title
          <TextField
            :value="look.title ?? ''"
            :placeholder="store.view.board.look.title"
            @commit="set('title', { title: $event.trim() || undefined })"
          />
        </label>
        <AssetField kind="picture" noun="a logo" :asset="look.logo" @change="set('logo', { logo: $event })" />
        <div v-for="(name, which) in COLOUR_NAMES" :key="which" class="inline">
          <input
            type="color"
            :aria-label="`Pick the ${name.toLowerCase()}`"
            :value="colours[which]"
            @change="setColour(which, ($event.target as HTMLInputElement).value)"
          />
          <TextField class="code" :aria-label="name" :value="colours[which]" @commit="setColour(which, $event)" />
          {{ name }}
        </div>
        <AppButton v-if="look.colours" size="small" @press="set('colours', { colours: undefined })"
          >Use the theme’s colours</AppButton
        >
        <AssetField
          kind="picture"
          noun="a backdrop"
          :asset="look.backdrop"
          @change="set('backdrop', { backdrop: $event })"
        />
        <TickChip
          name="Show a holding slide while the board is blank"
          :on="look.holding !== undefined"
          @toggle="
            set('holding slide', {
              holding: look.holding ? undefined : { heading: look.title ?? '', pictures: look.logo && [look.logo] },
            })
          "
        />
        <StillFields
          v-if="look.holding"
          :slide="look.holding"
          @change="(_what, changes) => set('holding slide', { holding: { heading: '', ...look.holding, ...changes } })"
        />
        <details>
          <summary class="aside">Its own sounds</summary>
          <div v-for="(name, sound) in SOUND_NAMES" :key="sound" class="inline sound" role="group" :aria-label="name">
            <span class="no-shrink">{{ name }}</span>
            <AssetField
              class="push"
              kind="sound"
              noun="a sound"
              :asset="look.sounds?.[sound]"
              @change="setSound(sound, $event)"
            />
          </div>
        </details>
      </div>
      <div class="stacked">
        <StagePreview :scene="{ kind: 'title' }" />
        <StagePreview :scene="SAMPLE_PUZZLE" :podiums="SAMPLE_PODIUMS" />
        <StagePreview v-if="look.holding" :scene="{ kind: 'blank', holding: slideViewOf(look.holding) }" />
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
  gap: 20px;
}
input[type='color'] {
  flex: none;
  width: 44px;
  height: 32px;
  padding: 2px;
}
.code {
  width: 96px;
}
.sound {
  margin-top: 6px;
}
</style>

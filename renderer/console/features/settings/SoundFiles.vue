<script setup lang="ts">
import { FolderOpen, Play, X } from '@lucide/vue'
import { isOwnPad, SOUND_NAMES } from '@shared/sound'
import { computed } from 'vue'
import { playsHere, soundStatus, testSound } from '../../core/sound'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'

const store = useConsole()
const files = computed(() => store.view.sound.files)
</script>

<template>
  <ul class="stacked cues">
    <li v-for="(name, slot) in SOUND_NAMES" :key="slot">
      <div class="inline">
        <AppButton
          v-if="playsHere && (files[slot] || !isOwnPad(slot))"
          size="small"
          :icon="Play"
          :aria-label="`Play ${name}`"
          @press="testSound(slot)"
        />
        <strong>{{ name }}</strong>
        <span class="aside one-line push" :title="files[slot]?.name">{{
          files[slot]?.name ?? (isOwnPad(slot) ? 'For the soundboard' : 'Built in')
        }}</span>
        <span v-if="store.view.show?.brandedSlots.includes(slot)" class="aside no-shrink">From the show’s brand</span>
        <template v-else>
          <AppButton
            v-if="files[slot]"
            size="small"
            :icon="X"
            :aria-label="`Use the built-in ${name}`"
            @press="store.send({ type: 'clear-media', slot })"
          />
          <AppButton
            size="small"
            :icon="FolderOpen"
            :aria-label="`Choose a file for ${name}`"
            title="Choose your own file"
            @press="store.send({ type: 'choose-media', slot })"
          />
        </template>
      </div>
      <p v-if="soundStatus.fileProblems[slot]" class="trouble" role="alert">{{ soundStatus.fileProblems[slot] }}</p>
    </li>
  </ul>
</template>

<style scoped>
.cues {
  gap: 3px;
}
strong,
button {
  flex: none;
}
</style>

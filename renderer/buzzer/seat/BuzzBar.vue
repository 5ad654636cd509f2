<script setup lang="ts">
import { computed, watch } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import { usePhone, type Seated } from '../phone'
import { vibrateFor } from './faces'
import { usePress } from './usePress'

const props = defineProps<{ you: Seated }>()
const t = useTranslator()
const phone = usePhone()

const face = computed(() => (phone.isOnline ? props.you.button : 'offline'))
watch(face, vibrateFor, { immediate: true })
const words = computed(() => t(`phone.button.${face.value}`))
const { held, listeners } = usePress(() => void phone.send({ type: 'press' }))
</script>

<!-- The buzzer of someone who has the puzzle on their phone too. -->
<template>
  <button
    type="button"
    :class="{ held: held.size > 0 }"
    :style="placeStyle(you.seat?.colour ?? 0)"
    :data-state="face"
    :aria-label="face === 'armed' ? words : t('spoken.buzzer', { state: words })"
    v-on="listeners"
  >
    <FitText class="words" :text="words" :size="face === 'armed' ? 40 : 20" />
  </button>
</template>

<style scoped>
button {
  position: relative;
  border: 3px solid #6c7182;
  border-radius: 22px;
  background: #191b25;
  color: #c9cddb;
  touch-action: none;
}

[data-state='armed'] {
  border-color: #fff;
  background: linear-gradient(rgb(255 255 255 / calc(0.35 * var(--scenery))), transparent 50%), var(--place);
  box-shadow: 0 0 18px 2px var(--place);
  color: var(--place-ink);
}

.held {
  scale: 0.97;
}

.words {
  position: absolute;
  inset: 4px 12px;
  font-weight: 900;
  text-transform: uppercase;
}
</style>

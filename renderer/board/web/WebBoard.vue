<script setup lang="ts">
import { computed, ref } from 'vue'
import { keepAwake } from '../../common/keep-awake'
import { lookBeforeView, provideTranslator } from '../../common/translator'
import BoardStage from '../stage/BoardStage.vue'
import { PARTS } from '../state/subject'
import { useTimedValue } from '../state/useTimedValue'
import { useFeed } from './useFeed'
import { useFullscreen } from './useFullscreen'

const HINT_MS = 6000

const options = new URLSearchParams(location.search)
const isOn = (option: string) => options.get(option) === '1'
const only = PARTS.find((part) => part === options.get('only'))
const transparent = isOn('transparent')
/** In a stream, viewers see everything on this page. */
const isOnAir = transparent || 'obsstudio' in window

const { message, state } = useFeed(isOn('sound'))
const { t } = provideTranslator(() => message.value?.view.look ?? lookBeforeView())
const farewell = computed(() =>
  state.value === 'renewed' || state.value === 'removed' ? t(`screen.${state.value}`) : null,
)

const isFull = useFullscreen()
const hint = useTimedValue<true>()
if (!isOnAir && document.fullscreenEnabled) hint.show(true, HINT_MS)
keepAwake()

const isMuffled = ref(false)
if (isOn('sound')) {
  void import('./sound').then(({ playSound }) => playSound(message, state, (blocked) => (isMuffled.value = blocked)))
}
</script>

<template>
  <div class="web-board" :class="{ opaque: !transparent, pointed: !isFull }" :lang="t.language" :data-link="state">
    <div v-if="message && !farewell" class="frame">
      <BoardStage :view="message.view" :cues="message.cues" :transparent="transparent" :only="only" />
    </div>
    <p v-else-if="!isOnAir" class="notice" role="status">{{ farewell ?? t('screen.connecting') }}</p>
    <div class="hints">
      <p v-if="farewell && isOnAir">{{ farewell }}</p>
      <template v-else-if="message && !farewell">
        <p v-if="state === 'lost' && !isOnAir" class="lost">{{ t('screen.reconnecting') }}</p>
        <p v-if="isMuffled">{{ t('screen.sound') }}</p>
        <p v-else-if="hint.current.value && !isFull">{{ t('screen.fullscreen') }}</p>
      </template>
    </div>
  </div>
</template>

<style scoped>
.web-board {
  display: grid;
  place-items: center;
  height: 100%;
  color: #fff;
  font:
    600 max(13px, 2.2vmin) / 1.3 Inter,
    sans-serif;
  user-select: none;
}

.opaque {
  background: #000;
}

.pointed {
  cursor: default;
}

/* The stage covers these aspect ratios. Any other window gets black bars. */
.frame {
  width: min(100%, 240vh);
  height: min(100%, 79vw);
}

.notice {
  max-width: 24em;
  padding: 1em;
  font-size: 2em;
  text-align: center;
}

.hints {
  position: fixed;
  top: 0.8em;
  right: 0.8em;
  display: grid;
  justify-items: end;
  gap: 0.4em;
}

.hints p {
  margin: 0;
  padding: 0.4em 1em;
  border: 1px solid #fff6;
  border-radius: 2em;
  background: #05060fe6;
}

/* Appears late, since most lost connections come back quickly. */
.lost {
  font-size: 0.8em;
  animation: wait 2s step-end;
}

@keyframes wait {
  from {
    opacity: 0;
  }
}
</style>

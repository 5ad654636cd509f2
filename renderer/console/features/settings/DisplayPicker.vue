<script setup lang="ts">
import { AppWindow, ExternalLink, QrCode, ScanEye } from '@lucide/vue'
import { computed, useId } from 'vue'
import { mayUseOneScreen } from '../../core/one-screen'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import OneScreenSwitch from './OneScreenSwitch.vue'

const store = useConsole()
const group = useId()
const screens = computed(() => store.view.screens)

const choices = computed(() => {
  const { displays } = screens.value
  const fullscreen = displays.map(({ id, label, width, height, holds }, index) => ({
    choice: id,
    name: `Display ${index + 1}`,
    detail: [label, `${width} × ${height}`, holds === 'console' && 'this desk'].filter(Boolean).join(' · '),
    isChosen: holds === 'board',
  }))
  const inWindow = {
    choice: 'window' as const,
    name: 'A window',
    detail: 'to share in a call',
    isChosen: fullscreen.every(({ isChosen }) => !isChosen),
  }
  return [...fullscreen, inWindow]
})

const isShared = computed(() => store.view.oneScreen !== 'off' && mayUseOneScreen())
const network = computed(() => store.view.network)
const openBoardPage = () => open(network.value.links?.board, '_blank', 'popup,noopener,width=1280,height=720')

function showBoard(): void {
  store.panel = null
  void store.send({ type: 'raise', window: 'board' })
}
</script>

<template>
  <div class="stacked gap-6">
    <OneScreenSwitch />
    <p v-if="isShared" class="aside">
      No answer is sent to this screen. A projector that extends the desktop takes the board.
    </p>
    <p v-else-if="network.standalone" class="aside">
      {{ screens.board === 'page' ? 'A board page is open.' : 'No board page is open yet.' }}
      Open its link on the screen that the room sees.
      <span class="for-keys">For a projector on this computer, drag the window over and make it fullscreen.</span>
    </p>
    <div
      v-else-if="screens.displays.length > 1"
      class="stacked gap-6"
      role="radiogroup"
      aria-label="Display for the board"
    >
      <label v-for="{ choice, name, detail, isChosen } in choices" :key="choice" class="option-card">
        <input
          type="radio"
          :name="group"
          :checked="isChosen"
          @change="store.send({ type: 'choose-display', choice })"
        />
        <strong class="no-shrink">{{ name }}</strong>
        <span class="aside one-line" :title="detail">{{ detail }}</span>
      </label>
    </div>
    <p v-else class="aside">
      Otherwise the board is in a window, and answers are hidden on this desk. For two screens, set the projector to
      extend your desktop.
    </p>
    <label v-if="store.view.mask !== 'off' && !isShared && !store.view.show?.hostPlays" class="option-card">
      <input
        type="checkbox"
        :checked="store.view.mask === 'trusted'"
        @change="store.send({ type: 'trust-screen', on: store.view.mask !== 'trusted' })"
      />
      Only I can see this screen: show the answers
    </label>
    <div v-if="network.standalone" class="inline">
      <AppButton v-if="network.links" :icon="ExternalLink" @press="openBoardPage">Open the board</AppButton>
      <AppButton :icon="QrCode" @press="store.panel = 'screens'">Links</AppButton>
    </div>
    <div v-else class="inline">
      <AppButton :icon="ScanEye" @press="store.send({ type: 'identify-displays' })">Identify displays</AppButton>
      <AppButton
        v-if="screens.board !== 'fullscreen' && screens.board !== 'shared'"
        :icon="AppWindow"
        @press="showBoard"
        >Show the board</AppButton
      >
    </div>
  </div>
</template>

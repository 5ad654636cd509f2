<script setup lang="ts">
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'

const store = useConsole()
const answer = (quit: boolean) => store.send({ type: 'answer-quit', quit })
</script>

<template>
  <ModalDialog heading="Quit in the middle of the show?" :width="460" @close="answer(false)">
    <p>The board leaves the projector. The next start comes back to this step.</p>
    <div class="inline">
      <AppButton class="push" @press="answer(true)">Quit</AppButton>
      <AppButton tone="primary" autofocus @press="answer(false)">Keep going</AppButton>
    </div>
  </ModalDialog>
</template>

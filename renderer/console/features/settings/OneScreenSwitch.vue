<script setup lang="ts">
import { mayUseOneScreen } from '../../core/one-screen'
import { useConsole } from '../../core/store'

const store = useConsole()
</script>

<template>
  <label v-if="mayUseOneScreen()" class="option-card">
    <input
      type="checkbox"
      :checked="store.view.oneScreen !== 'off'"
      @change="store.send({ type: 'one-screen', on: store.view.oneScreen === 'off' })"
    />
    <span>
      <strong>The room sees this screen</strong>
      <span class="aside">The board fills it, and the show runs from there.</span>
    </span>
  </label>
</template>

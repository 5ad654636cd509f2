<script setup lang="ts">
import type { Component } from 'vue'
import { keysToPress } from '../core/keystrokes'
import { useConsole } from '../core/store'
import KeyCap from './KeyCap.vue'

const props = defineProps<{
  tone?: 'primary' | 'good' | 'bad' | 'quiet'
  size?: 'small' | 'large'
  icon?: Component
  chord?: string
  /** Dims the button. Unlike a disabled button, it can still be pressed, and then shows this reason. */
  whyNot?: string | null
  submit?: boolean
}>()
const emit = defineEmits<{ press: [] }>()
const store = useConsole()

function onClick(event: MouseEvent): void {
  if (!props.whyNot) return emit('press')
  event.preventDefault()
  store.remarkOn(props.whyNot)
}
</script>

<template>
  <button
    :type="submit ? 'submit' : 'button'"
    :class="['app-button', tone, size]"
    :aria-disabled="whyNot ? true : undefined"
    :aria-keyshortcuts="chord && keysToPress(chord).replace('Ctrl', 'Control')"
    :data-chord="chord"
    :title="whyNot ?? undefined"
    @click="onClick"
  >
    <component :is="icon" v-if="icon" :size="size === 'large' ? 18 : 15" aria-hidden="true" />
    <span v-if="$slots.default" class="one-line"><slot /></span>
    <KeyCap v-if="chord" :chord="chord" aria-hidden="true" />
  </button>
</template>

<style scoped>
.app-button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 7px;
  min-width: 0;
  height: 34px;
  padding: 0 12px;
  border-radius: 7px;
  background: var(--raised);
  font-weight: 600;
}
svg {
  flex: none;
}
:where(.mouse) .app-button:hover {
  background: var(--raised-hover);
}
.small {
  gap: 5px;
  height: 28px;
  padding: 0 8px;
  font-size: 12.5px;
}
.large {
  gap: 10px;
  height: 44px;
  padding: 0 18px;
  font-size: 16px;
}
.quiet {
  background: none;
}
.primary {
  --fill: var(--gold);
}
.good {
  --fill: var(--good);
}
.bad {
  --fill: var(--bad);
}
.primary,
.good,
.bad {
  background: var(--fill);
  color: #12151d;
  font-weight: 700;
}
:where(.mouse) .app-button:is(.primary, .good, .bad):hover {
  background: color-mix(in srgb, var(--fill) 80%, white);
}
[aria-pressed='true'].app-button {
  background: var(--info);
  color: #12151d;
}
[aria-disabled].app-button {
  opacity: 0.4;
  cursor: default;
}
/* In a narrow window the words matter more than the keys, which the key sheet still lists. */
@media (width < 1250px) {
  .small kbd {
    display: none;
  }
}
</style>

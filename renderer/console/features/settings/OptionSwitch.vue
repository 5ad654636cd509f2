<script setup lang="ts">
import type { Options } from '@shared/console-commands'
import { useConsole } from '../../core/store'

type Switch = { [Name in keyof Options]: Options[Name] extends boolean ? Name : never }[keyof Options]

/** `turnOn` is for an option that needs more than its own setting. */
const props = defineProps<{ option: Switch; name: string; turnOn?: () => unknown }>()
const store = useConsole()

function toggle(): unknown {
  const isOn = store.view.options[props.option]
  if (!isOn && props.turnOn) return props.turnOn()
  return store.send({ type: 'set-options', options: { [props.option]: !isOn } })
}
</script>

<template>
  <label class="option-card">
    <span class="grow">
      <strong>{{ name }}</strong>
      <span class="aside"><slot /></span>
    </span>
    <input type="checkbox" :checked="store.view.options[option]" @change="toggle" />
  </label>
</template>

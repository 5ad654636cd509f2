<script setup lang="ts">
import { onBeforeUnmount, reactive } from 'vue'
import { useConsole } from '../../core/store'

const store = useConsole()
const typed = reactive({ name: '', password: '', ...store.view.options.wifi })
let isEdited = false

function save(): void {
  if (isEdited) void store.send({ type: 'set-options', options: { wifi: typed.name.trim() ? typed : null } })
  isEdited = false
}
// Esc closes the dialog without a change event.
onBeforeUnmount(save)
</script>

<template>
  <div class="stacked gap-8 wifi" @input="isEdited = true" @change="save">
    <label class="labelled">
      Wi-Fi name
      <input v-model="typed.name" type="text" maxlength="32" autocapitalize="off" spellcheck="false" />
    </label>
    <label class="labelled">
      Password
      <input v-model="typed.password" type="text" maxlength="64" autocapitalize="off" spellcheck="false" />
    </label>
    <p class="aside">If you give a name, the lobby shows both to the room, with a code that joins the Wi-Fi.</p>
  </div>
</template>

<style scoped>
.wifi {
  --label-width: 88px;
}
</style>

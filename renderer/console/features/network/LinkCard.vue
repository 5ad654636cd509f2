<script setup lang="ts">
import { Copy, Eye, KeyRound, Projector, RefreshCw } from '@lucide/vue'
import type { Role } from '@shared/network'
import { computed, reactive, ref, watch } from 'vue'
import QrCode from '../../../common/QrCode.vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'

const NAMES: Record<Role, string> = { buzzer: 'Phones', host: 'Host', board: 'Board' }

const props = defineProps<{ links: Record<Role, string> }>()
const store = useConsole()
const role = ref<Role>(store.view.network.reach === 'lan' ? 'buzzer' : 'board')
const extras = reactive({ transparent: false, sound: false })
const only = ref('')
/** Hidden at first, since the room may see this screen and the host's link shows the answers. */
const isRevealed = ref(false)
const isRenewing = ref(false)
const copied = ref<string | null>(null)

const link = computed(() => {
  const asked = Object.entries(extras).flatMap(([name, on]) => (on && role.value === 'board' ? `&${name}=1` : []))
  if (role.value === 'board' && extras.transparent && only.value) asked.push(`&only=${only.value}`)
  return props.links[role.value] + asked.join('')
})
const isOnBoard = computed(() => store.view.board.scene.kind === 'join')
watch(link, () => ([isRevealed.value, isRenewing.value, copied.value] = [false, false, null]))

async function copy(text: string): Promise<void> {
  if (!(await store.send({ type: 'copy-text', text }))) copied.value = text
}
</script>

<template>
  <div class="stacked gap-10">
    <div class="inline gap-4 roles" role="group" aria-label="Link">
      <AppButton v-for="(name, each) in NAMES" :key="each" :aria-pressed="role === each" @press="role = each">
        {{ name }}
      </AppButton>
    </div>

    <div v-if="role === 'host' && !isRevealed" class="stacked code veiled">
      <p class="aside">Whoever has this link sees the answers and runs the show.</p>
      <AppButton :icon="Eye" @press="isRevealed = true">Show the code</AppButton>
    </div>
    <template v-else>
      <QrCode class="code" :text="link" :label="`QR code for the link: ${NAMES[role]}`" />
      <p class="link">{{ link }}</p>
    </template>

    <div v-if="role === 'board'" class="inline extras">
      <label class="inline"><input v-model="extras.transparent" type="checkbox" />Transparent</label>
      <label class="inline"><input v-model="extras.sound" type="checkbox" />With sound</label>
    </div>
    <select v-if="role === 'board' && extras.transparent" v-model="only" aria-label="What it shows">
      <option value="">The whole board</option>
      <option value="puzzle">Only the puzzle</option>
      <option value="podiums">Only the podiums</option>
    </select>
    <p v-if="role === 'buzzer' && store.view.network.reach === 'local'" class="trouble">
      Phones need “The local network”.
    </p>
    <AppButton
      v-else-if="role === 'buzzer'"
      :icon="Projector"
      :aria-pressed="isOnBoard"
      @press="store.send({ type: 'join-code', on: !isOnBoard })"
    >
      {{ isOnBoard ? 'Take it off the board' : 'Show it on the board' }}
    </AppButton>
    <AppButton v-else-if="role === 'host'" :icon="KeyRound" @press="copy(store.view.network.apiToken ?? '')">
      {{ copied === store.view.network.apiToken ? 'Copied' : 'Copy the API token' }}
    </AppButton>

    <template v-if="isRenewing">
      <p class="aside" role="alert">The old link stops working, and each device on it needs the new one.</p>
      <div class="inline pair">
        <AppButton tone="bad" @press="store.send({ type: 'renew-links', role })">Renew it</AppButton>
        <AppButton @press="isRenewing = false">Keep it</AppButton>
      </div>
    </template>
    <div v-else class="inline pair">
      <AppButton :icon="Copy" @press="copy(link)">{{ copied === link ? 'Copied' : 'Copy link' }}</AppButton>
      <AppButton :icon="RefreshCw" @press="isRenewing = true">Renew link</AppButton>
    </div>
  </div>
</template>

<style scoped>
:is(.roles, .pair) > * {
  flex: 1;
}
.code {
  align-self: center;
  width: 200px;
  height: 200px;
  border-radius: 8px;
}
.veiled {
  justify-content: center;
  padding: 16px;
  border: 1px dashed #4a5571;
  text-align: center;
}
.link {
  color: var(--soft);
  font-size: 12px;
  text-align: center;
  overflow-wrap: anywhere;
  user-select: all;
}
.extras {
  justify-content: center;
  gap: 20px;
  min-height: 34px;
}
</style>

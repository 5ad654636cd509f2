<script setup lang="ts">
import { Film, FolderOpen, Music, X } from '@lucide/vue'
import type { Asset, AssetKind } from '@shared/assets'
import { urlOf } from '@shared/media-url'
import { ref } from 'vue'
import { pickAsset } from '../core/assets'
import AppButton from './AppButton.vue'

/** `noun` finishes "Choose", as in "a logo". */
const props = defineProps<{ kind: AssetKind; asset?: Asset; noun: string }>()
const emit = defineEmits<{ change: [asset: Asset | undefined, seconds: number] }>()
const isBusy = ref(false)

async function choose(): Promise<void> {
  isBusy.value = true
  const picked = await pickAsset(props.kind).finally(() => (isBusy.value = false))
  if (picked) emit('change', picked.asset, picked.seconds)
}
</script>

<template>
  <div class="inline gap-6 asset">
    <template v-if="asset">
      <img v-if="kind === 'picture'" :src="urlOf(asset)" alt="" />
      <component :is="kind === 'video' ? Film : Music" v-else class="no-shrink" :size="18" aria-hidden="true" />
      <span class="aside one-line grow" :title="asset.name">{{ asset.name }}</span>
      <AppButton
        tone="quiet"
        size="small"
        :icon="X"
        :aria-label="`Remove ${asset.name}`"
        @press="emit('change', undefined, 0)"
      />
    </template>
    <AppButton v-else size="small" :icon="FolderOpen" :why-not="isBusy ? 'It is being copied.' : null" @press="choose">
      {{ isBusy ? 'Copying…' : `Choose ${noun}…` }}
    </AppButton>
  </div>
</template>

<style scoped>
.asset {
  min-width: 0;
}
/* A grey that both a dark and a white logo show against. */
img {
  flex: none;
  width: 52px;
  height: 32px;
  padding: 2px;
  border-radius: 4px;
  background: #9aa3b5;
  object-fit: contain;
}
</style>

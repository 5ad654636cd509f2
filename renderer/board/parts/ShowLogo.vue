<script setup lang="ts">
import { ref } from 'vue'
import { inkIn, type Ink } from '../../common/logo-ink'

defineProps<{ src: string | null }>()
const broken = ref<string | null>(null)
const ink = ref<Ink>()
const shape = ref(1)

function measure({ target }: Event): void {
  const image = target as HTMLImageElement
  ink.value = inkIn(image)
  shape.value = image.naturalWidth / image.naturalHeight || 1
}
</script>

<!-- A picture of the host's, on a plate if it would sink into the set. The slot shows if there is none, or it fails to load. -->
<template>
  <span v-if="src && src !== broken" class="logo" :data-ink="ink" :style="{ '--shape': shape }">
    <img :src="src" alt="" @load="measure" @error="broken = src" />
  </span>
  <slot v-else />
</template>

<style scoped>
.logo {
  container-type: size;
  display: grid;
  place-items: center;
  width: var(--logo-width, auto);
  height: var(--logo-height, auto);
}

/* As large as fits, and no wider than its own shape, so that a plate hugs it. */
img {
  --margin: 0px;
  --wide: min(100cqw - 2 * var(--margin), (100cqh - 2 * var(--margin)) * var(--shape));

  width: calc(var(--wide) + 2 * var(--margin));
  height: calc(var(--wide) / var(--shape) + 2 * var(--margin));
  padding: var(--margin);
  object-fit: contain;
}

.logo:not([data-ink]) img {
  opacity: 0;
}

[data-ink='dark'] img {
  --margin: min(12cqh, 12cqw, 56px);

  border-radius: calc(var(--margin) * 0.7);
  background: #fff;
}
</style>

<script setup lang="ts">
import type { MemberView } from '@shared/teams'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import StatusBadge from '../podiums/StatusBadge.vue'

defineProps<{ member: MemberView; out: boolean }>()
const t = useTranslator()
</script>

<template>
  <div class="plate" :class="[member.role, { out }]">
    <span v-if="member.role === 'up' || member.role === 'next'" class="tag">
      <FitText class="word" :text="t(`board.${member.role}`)" :size="member.role === 'up' ? 32 : 21" wrap />
    </span>
    <span v-else-if="member.role" class="tag">
      <StatusBadge :status="member.role === 'buzzed' ? 'buzzed' : 'winner'" />
    </span>
    <FitText class="name" :text="member.name" :size="36" wrap />
  </div>
</template>

<style scoped>
.plate {
  display: flex;
  height: 100%;
  overflow: clip;
  border: 2px solid var(--place);
  border-radius: 12px;
  background:
    linear-gradient(rgb(255 255 255 / calc(0.1 * var(--scenery))), transparent 55%),
    linear-gradient(90deg, var(--place) 8px, #03040c 8px);
  line-height: 1.08;
}

.name {
  --align: left;

  flex: 1;
  margin: 1px 10px 1px 22px;
}

.tag {
  display: flex;
  flex: 0 0 86px;
  align-items: center;
  justify-content: center;
  padding-right: 12px;
  background: var(--place);
  color: var(--place-ink);
  font-weight: 900;
  text-transform: uppercase;
  clip-path: polygon(0 0, calc(100% - 16px) 0, 100% 50%, calc(100% - 16px) 100%, 0 100%);
}

.word {
  flex: 1;
  height: 100%;
  margin-left: 4px;
}

.tag + .name {
  margin-left: 8px;
}

.tag svg {
  width: 74px;
  overflow: visible;
}

.up,
.buzzed,
.solved {
  border-color: #fff;
  background: linear-gradient(rgb(255 255 255 / calc(0.36 * var(--scenery))), transparent 55%), var(--place);
  box-shadow:
    0 0 0 3px #fff,
    0 0 22px 8px var(--place);
  color: var(--place-ink);
  font-weight: 900;
}

.up .tag {
  background: #fff;
  color: #0b0b12;
}

.buzzed,
.solved {
  background: var(--tile-face);
  color: #0b0b12;
}

.solved {
  background: var(--winning-face);
}

.solved .tag {
  background: #141a3c;
}

.out {
  border-color: #41465a;
  background: #0e1018;
  color: #a9aebf;
}
</style>

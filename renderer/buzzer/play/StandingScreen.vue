<script setup lang="ts">
import type { Look } from '@shared/look'
import type { PhoneView } from '@shared/network'
import type { PhoneGuest, PhoneRoom } from '@shared/room'
import { computed } from 'vue'
import ShowLogo from '../../board/parts/ShowLogo.vue'
import WheelEmblem from '../../board/parts/WheelEmblem.vue'
import { useTranslator } from '../../common/translator'
import { usePhone } from '../phone'
import ConfettiBurst from './ConfettiBurst.vue'
import GuestScore from './GuestScore.vue'
import LeaderList from './LeaderList.vue'

const props = defineProps<{ look: Look; you: PhoneView['you']; room: PhoneRoom; guest: PhoneGuest }>()
const t = useTranslator()
const phone = usePhone()

const isChampion = computed(() => props.room.isOver && props.guest.points > 0 && props.guest.rank?.place === 1)
const heading = computed(() => {
  if (props.room.isOver) return t(isChampion.value ? 'guest.champion' : 'guest.thanks')
  return props.guest.rank ? props.look.title : t('guest.in')
})
</script>

<!-- Between puzzles. -->
<template>
  <div class="middle" tabindex="0">
    <div v-if="room.top.length === 0" class="mark">
      <ShowLogo :src="look.logo"><WheelEmblem /></ShowLogo>
    </div>
    <h2 class="headline">{{ heading }}</h2>
    <LeaderList v-if="room.top.length > 0" :leaders="room.top" :own-name="guest.name" />
    <p v-else-if="!room.isOver" class="help">{{ t('guest.next-puzzle') }}</p>
    <GuestScore :guest="guest" />
  </div>
  <p v-if="!phone.isOnline" class="problem" role="alert">{{ t('phone.offline') }}</p>
  <div v-else-if="you.state === 'asking'" class="asking">
    <p class="help" role="status">{{ t('guest.asked-for-seat') }}</p>
    <button class="aside" @click="phone.send({ type: 'leave-seat' })">{{ t('guest.stop-asking') }}</button>
  </div>
  <template v-else-if="you.state === 'choosing' && !room.isOver">
    <p v-if="you.note" class="problem" role="alert">{{ you.note }}</p>
    <button class="aside" @click="phone.send({ type: 'ask-for-seat', name: guest.name })">
      {{ t('guest.ask-for-seat') }}
    </button>
  </template>
  <ConfettiBurst v-if="isChampion" />
</template>

<style scoped>
/* Margins centre it, since what `justify-content` pushes over the top cannot be scrolled to. */
.middle {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: clamp(8px, 2cqh, 20px);
  overflow-y: auto;
}

.middle > :first-child {
  margin-top: auto;
}

.middle > :last-child {
  margin-bottom: auto;
}

.mark {
  --logo-width: 100%;
  --logo-height: 22cqh;

  align-self: center;
  width: min(60cqw, 28cqh);
}

.headline {
  overflow-wrap: anywhere;
}

.asking {
  display: flex;
  align-items: center;
  justify-content: center;
}

.aside {
  flex: none;
}

@container (max-height: 420px) {
  .mark {
    display: none;
  }
}
</style>

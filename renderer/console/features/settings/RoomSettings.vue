<script setup lang="ts">
import { computed } from 'vue'
import { useConsole } from '../../core/store'
import BoardMonitor from '../../ui/BoardMonitor.vue'
import { hitchOf, turningOn } from '../room/hitch'
import HitchNote from '../room/HitchNote.vue'
import RoomPanel from '../room/RoomPanel.vue'
import OptionSwitch from './OptionSwitch.vue'
import WifiFields from './WifiFields.vue'

const REACHES = {
  off: 'Turning it on also opens Wheelhouse to the local network.',
  local: 'Wheelhouse is open to this computer only.',
  lan: 'Wheelhouse is open to the local network, until you turn that off under Second screens.',
}

const store = useConsole()
const hitch = computed(() => store.view.room && hitchOf(store.view))
</script>

<template>
  <div class="stacked">
    <h3>Who plays on a phone?</h3>
    <OptionSwitch option="playAlong" name="Everyone plays along" :turn-on="() => store.sendAll(turningOn(store.view))">
      Guests scan a code, and guess at every puzzle for points.
      <template v-if="!hitch">{{ REACHES[store.view.network.reach] }}</template>
    </OptionSwitch>
    <HitchNote v-if="hitch" :hitch="hitch" />
    <OptionSwitch option="phonePlays" name="Contestants’ phones can spin and call letters">
      On their own turn, with or without play-along. You still judge, and can undo.
    </OptionSwitch>
    <p class="aside">
      An ordinary router holds about 50 phones. For more, use the venue’s own Wi-Fi, add access points, or have each
      table share a phone.
    </p>
  </div>
  <div class="stacked">
    <h3>How do guests get in?</h3>
    <WifiFields />
    <OptionSwitch option="cornerCode" name="Keep a code in the corner">
      Latecomers can join at any moment, while the door is open.
    </OptionSwitch>
  </div>
  <div class="stacked">
    <BoardMonitor />
    <RoomPanel v-if="store.view.room" :room="store.view.room" />
  </div>
</template>

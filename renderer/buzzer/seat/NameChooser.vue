<script setup lang="ts">
import type { PhoneView } from '@shared/network'
import { computed } from 'vue'
import WheelEmblem from '../../board/parts/WheelEmblem.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import { roster } from './roster'

/** With more names than this, typing narrows the list, so the field comes first. */
const CROWD = 12
const LONG_NAME = 18

const props = defineProps<{ players: PhoneView['players']; problem: string | null }>()
defineEmits<{ ask: [name: string, playerId?: number] }>()
const typed = defineModel<string>({ required: true })
const t = useTranslator()

const isCrowd = computed(() => props.players.length > CROWD)
const groups = computed(() => roster(props.players, isCrowd.value ? typed.value : ''))
</script>

<template>
  <div class="chooser" :class="{ crowd: isCrowd, listed: players.length > 0 }">
    <div class="heading">
      <WheelEmblem v-if="players.length === 0" class="mark" />
      <h1 class="headline">{{ t(players.length > 0 ? 'phone.tap-name' : 'phone.join') }}</h1>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    </div>
    <form class="panel" @submit.prevent="$emit('ask', typed)">
      <div class="prompt">
        <label for="name">{{ t('phone.your-name') }}</label>
        <span v-if="players.length > 0">{{ t(isCrowd ? 'phone.find-name' : 'phone.not-listed') }}</span>
      </div>
      <!-- Not v-model, which waits for an Android keyboard to finish its word. -->
      <input
        id="name"
        :value="typed"
        maxlength="100"
        autocomplete="given-name"
        autocapitalize="words"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        @input="typed = ($event.target as HTMLInputElement).value"
      />
      <button class="action primary">{{ t('phone.ask') }}</button>
    </form>
    <div v-if="players.length > 0" class="list">
      <section v-for="{ team, members } in groups" :key="team ?? ''" :aria-label="team ?? t('spoken.contestants')">
        <h2 v-if="team" :style="placeStyle(members[0]?.colour ?? 0)">{{ team }}</h2>
        <div class="names" :class="{ team }">
          <button
            v-for="{ id, name, colour, taken } in members"
            :key="id"
            class="player"
            :class="{ taken, long: name.length > LONG_NAME }"
            :style="placeStyle(colour)"
            :aria-describedby="taken ? `taken-${id}` : undefined"
            @click="$emit('ask', name, id)"
          >
            <span>{{ name }}</span>
            <small v-if="taken" :id="`taken-${id}`" aria-hidden="true">{{ t('phone.taken') }}</small>
          </button>
        </div>
      </section>
      <p v-if="groups.length === 0" class="nobody">{{ t('phone.no-match') }}</p>
    </div>
  </div>
</template>

<style scoped src="./name-chooser.css"></style>

<script setup lang="ts">
import { Check, CircleDot, RotateCcw } from '@lucide/vue'
import { postsBeforeShow, postsOf, STAGE_ROWS, type BuzzerPost } from '@shared/teams'
import { computed, onUnmounted, watch } from 'vue'
import { isTouch } from '../../core/device'
import { draftPlayers } from '../../core/setup-draft'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import BuzzerLight from '../../ui/BuzzerLight.vue'

const store = useConsole()
const buzzers = computed(() => store.view.buzzers)
const check = computed(() => (store.view.board.scene.kind === 'buzzer-check' ? store.view.board.scene.buzzers : null))

const players = computed(() => {
  const { names, teams, inTeams } = store.view.home
  const usual = inTeams && teams ? teams : { names: names.length > 0 ? names : ['', '', ''], members: undefined }
  const draft = draftPlayers.value ?? usual
  return { ...draft, names: draft.names.map((name, place) => name.trim() || `Contestant ${place + 1}`) }
})
const seats = computed(() => {
  const { show } = store.view
  return show ? postsOf(show.seats) : postsBeforeShow(players.value.names, players.value.members)
})
const titleOf = ({ name, stage }: BuzzerPost): string => (stage ? `${stage.team}, ${stage.row} place, ${name}` : name)
/** Two columns keep a long list from pushing the rest of its panel out of sight. */
const isPaired = computed(() => seats.value.length > 8)
const moved = computed(() =>
  buzzers.value.wouldMove.filter(({ place }) => seats.value.some((seat) => seat.place === place)),
)

const setCheck = (on: boolean) => store.send({ type: 'check-buzzers', on, ...players.value })
const listenFor = (place: number | null) => store.send({ type: 'listen-for-buzzer', place })
const hasPressed = (place: number): boolean =>
  check.value?.some((each) => each.place === place && each.presses > 0) ?? false

watch(
  () => seats.value.map(titleOf).join('\n'),
  () => check.value && setCheck(true),
)
onUnmounted(() => store.send({ type: 'release', what: 'buzzers' }))
</script>

<template>
  <div class="stacked gap-10">
    <ul class="stacked gap-6 seats" :class="{ paired: isPaired }">
      <template v-for="{ name, place, stage } in seats" :key="place">
        <li v-if="stage?.row === STAGE_ROWS[0]" class="eyebrow one-line" :title="stage.team">{{ stage.team }}</li>
        <li class="inline">
          <BuzzerLight :place="place" :colour="stage?.colour" />
          <span v-if="stage" class="aside row">{{ stage.row }}</span>
          <strong class="one-line" :title="titleOf({ name, place, stage })">{{ name }}</strong>
          <span v-if="check" :class="['inline', 'result', { works: hasPressed(place) }]" role="status">
            <Check v-if="hasPressed(place)" :size="15" /><span :class="{ 'visually-hidden': isPaired }">{{
              hasPressed(place) ? 'Works' : 'Waiting'
            }}</span>
          </span>
          <AppButton
            class="push binding"
            size="small"
            :aria-pressed="buzzers.listeningFor === place"
            :aria-label="`Buzzer for ${titleOf({ name, place, stage })}: ${buzzers.listeningFor === place ? 'press it now' : buzzers.buzzers[place]?.label}`"
            @press="listenFor(buzzers.listeningFor === place ? null : place)"
          >
            {{
              buzzers.listeningFor === place ? (isPaired ? 'Press…' : 'Press it now…') : buzzers.buzzers[place]?.label
            }}
          </AppButton>
        </li>
      </template>
    </ul>
    <p class="aside">
      To change one, {{ isTouch ? 'tap' : 'click' }} it and press the buzzer. Any gamepad button or key will do, but Esc
      cancels.
      <template v-if="seats[0]?.stage">If a team has only one, give it to the top place.</template>
    </p>
    <p v-for="{ from, to } in moved" :key="from" class="caution" role="status">
      {{ from }} is a buzzer, so in the show you press {{ to }} in its place.
    </p>
    <div class="inline">
      <AppButton :icon="CircleDot" :aria-pressed="check !== null" @press="setCheck(check === null)">
        {{ check ? 'End the check' : 'Check buzzers' }}
      </AppButton>
      <AppButton tone="quiet" :icon="RotateCcw" @press="store.send({ type: 'reset-buzzers' })">{{
        isPaired ? 'Reset' : 'Use 1 to 8'
      }}</AppButton>
    </div>
  </div>
</template>

<style scoped>
.seats:has(.row) {
  gap: 4px;
}
.binding {
  flex: none;
  min-width: 110px;
}
.row {
  flex: 0 0 46px;
  text-transform: capitalize;
}
.row ~ .binding {
  min-width: 64px;
}
.seats.paired {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 4px 12px;
}
.paired li {
  position: relative;
  gap: 6px;
}
.paired .binding {
  min-width: 32px;
  max-width: 60%;
  overflow: hidden;
}
.result {
  gap: 3px;
  color: var(--soft);
  font-size: 13px;
}
.works {
  color: var(--good);
}
</style>

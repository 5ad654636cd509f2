<script setup lang="ts">
import { ArrowLeft, ArrowRight, ArrowRightLeft, X } from '@lucide/vue'
import { fitsIn, isSameName } from '@shared/names'
import { SIDES, STAGE_ROWS } from '@shared/teams'
import { MAX_NAME_LENGTH } from '@shared/vocabulary'
import { computed, nextTick, useTemplateRef } from 'vue'
import { placeStyle } from '../../../common/places'
import { namesIn } from '../../core/member-list'
import { everyoneIn, type DraftTeam, type TeamLook } from './team-draft'

/** `teamNames` are those of all the teams, of which this is number `side`. */
const props = defineProps<{ team: DraftTeam; look: TeamLook; side: number; teamNames: string[] }>()
const emit = defineEmits<{ change: [Partial<DraftTeam>]; move: [index: number, to: number]; done: [] }>()
const list = useTemplateRef('list')

const isPair = computed(() => props.teamNames.length === SIDES.length)
const textOf = ({ target }: Event): string => (target instanceof HTMLInputElement ? target.value : '')

function moveTo({ target }: Event, index: number): void {
  if (!(target instanceof HTMLSelectElement)) return
  emit('move', index, target.selectedIndex)
  // The next member takes over this row, and its list.
  target.selectedIndex = props.side
}

function isFaulty(name: string, index: number): boolean {
  const isRepeat = name.trim() !== '' && props.team.members.findIndex((each) => isSameName(each, name)) < index
  return isRepeat || !fitsIn(name.trim(), MAX_NAME_LENGTH)
}

async function add(text: string): Promise<void> {
  emit('change', { members: [...props.team.members, ...namesIn(text)], typing: '' })
  await nextTick()
  list.value?.lastElementChild?.scrollIntoView({ block: 'nearest' })
}

/** A one-line field would join the lines of a pasted list. */
function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text') ?? ''
  if (namesIn(text).length < 2) return
  event.preventDefault()
  void add(`${props.team.typing},${text}`)
}

function onEnter({ isComposing }: KeyboardEvent): void {
  if (isComposing) return
  if (props.team.typing.trim() === '') emit('done')
  else void add(props.team.typing)
}
</script>

<template>
  <div class="stacked gap-6 team" role="group" :aria-label="look.label" :style="placeStyle(look.place)">
    <div class="inline head">
      <input
        type="text"
        :value="team.name"
        :aria-label="`${look.label}'s name`"
        :placeholder="look.usualName"
        @input="emit('change', { name: textOf($event) })"
        @keydown.enter.prevent
      />
      <strong title="Members">{{ everyoneIn(team).length }}</strong>
    </div>
    <!-- A double Enter is safe on an earlier team, where it only moves on. On the last it would start the show. -->
    <input
      class="no-shrink adding"
      :data-repeats="side < teamNames.length - 1 || undefined"
      type="text"
      data-adding
      :value="team.typing"
      :aria-label="`Add to ${isPair ? 'the ' : ''}${look.label.toLowerCase()}`"
      placeholder="Type or paste names"
      @input="emit('change', { typing: textOf($event) })"
      @keydown.enter.prevent="onEnter"
      @paste="onPaste"
    />
    <ol v-if="team.members.length > 0" ref="list" class="scrolling">
      <li v-for="(name, index) in team.members" :key="index" :class="{ starts: isPair && index < STAGE_ROWS.length }">
        <input
          type="text"
          :value="name"
          :aria-label="`${look.label.replace(/ team$/, '')} member ${index + 1}`"
          :aria-invalid="isFaulty(name, index)"
          @input="emit('change', { members: team.members.with(index, textOf($event)) })"
          @keydown.enter.prevent
        />
        <label v-if="!isPair" class="mover" title="Move to another team">
          <ArrowRightLeft :size="15" aria-hidden="true" />
          <select :aria-label="`Move ${name} to another team`" :value="side" @change="moveTo($event, index)">
            <option v-for="(teamName, to) in teamNames" :key="to" :value="to">{{ teamName }}</option>
          </select>
        </label>
        <button
          v-else
          type="button"
          :aria-label="`Move ${name} to the other team`"
          title="Move to the other team"
          @click="emit('move', index, 1 - side)"
        >
          <component :is="side === 0 ? ArrowRight : ArrowLeft" :size="15" aria-hidden="true" />
        </button>
        <button
          type="button"
          :aria-label="`Remove ${name}`"
          title="Remove"
          @click="emit('change', { members: team.members.toSpliced(index, 1) })"
        >
          <X :size="15" aria-hidden="true" />
        </button>
      </li>
    </ol>
    <p v-else-if="isPair" class="aside">
      Press Enter after each name. The first three start on the stage, and the rest on the bench.
    </p>
    <p v-else class="aside">Paste everyone here and deal them out, or leave the teams empty and play by table.</p>
  </div>
</template>

<style scoped>
.team {
  min-height: 0;
  padding-bottom: 4px;
  border: 1px solid var(--place);
  border-radius: 9px;
}
.head {
  padding: 3px 10px 3px 3px;
  border-radius: 7px 7px 0 0;
  background: var(--place);
  color: var(--place-ink);
}
.head input {
  flex: 1;
  width: 0;
  height: 30px;
  border-color: color-mix(in srgb, currentcolor 35%, transparent);
  background: none;
  font-size: 16px;
  font-weight: 700;
}
.head input::placeholder {
  color: inherit;
  opacity: 1;
}
.adding {
  margin: 0 6px;
}
.team .aside {
  padding: 2px 10px;
}
.team ol {
  padding: 0 2px 0 6px;
}
/* Where the page scrolls, a long list must not push the buttons beneath it out of reach. */
:is(.tablet, .compact) .team ol {
  max-height: 50dvh;
}
li {
  display: flex;
  margin-bottom: 2px;
  border-radius: 6px;
}
.starts {
  background: color-mix(in srgb, var(--place) 20%, transparent);
  font-weight: 600;
}
li input {
  flex: 1;
  width: 0;
  height: 26px;
  padding: 0 6px;
  border-color: transparent;
  background: none;
  outline-offset: -2px;
  text-overflow: ellipsis;
}
li input[aria-invalid='true'] {
  border-color: var(--bad);
  color: var(--bad);
}
button,
.mover {
  position: relative;
  display: grid;
  place-items: center;
  width: 26px;
  border-radius: 6px;
  color: var(--soft);
  outline-offset: -2px;
}
.mover select {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}
.mover:has(:focus-visible) {
  outline: 2px solid var(--info);
}
.touch .mover {
  width: 44px;
}
:where(.mouse) :is(button, .mover):hover {
  background: var(--raised-hover);
}
</style>

<script setup lang="ts">
import { faceName } from '@shared/messages'
import type { Wedge } from '@shared/show-parts'
import { computed } from 'vue'
import { sector } from '../../../../common/wheel/shapes'
import WheelDisc from '../../../../common/wheel/WheelDisc.vue'
import WheelRim from '../../../../common/wheel/WheelRim.vue'
import { useConsole } from '../../../core/store'
import { useDraft } from '../edits/draft'
import { paintOf, positionBeside } from '../edits/wheels'
import '../../../../common/theme/fonts'

const STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }

const props = defineProps<{ wedges: Wedge[] }>()
const emit = defineEmits<{ move: [by: number]; type: [] }>()
const position = defineModel<number>({ required: true })
const store = useConsole()
const { plan, currency, t } = useDraft()

const faces = computed(() => props.wedges.map((wedge) => paintOf(wedge, plan.value.rules)))
const degrees = (edge: number): number => (edge * 360) / props.wedges.length
const outlineOf = (wedge: number): string => sector(degrees(wedge), degrees(wedge + 1))

function onKeyDown(event: KeyboardEvent): void {
  // The digit is then typed into the field that takes the focus.
  if (/^(\d|Enter)$/.test(event.key)) return emit('type')
  const by = STEPS[event.key]
  if (!by) return
  event.preventDefault()
  if (event.shiftKey) emit('move', by)
  else position.value = positionBeside(position.value, by)
}
</script>

<template>
  <div class="app-panel picture">
    <div class="room">
      <div class="wheel" :data-theme="store.view.board.look.theme">
        <WheelRim aria-hidden="true" />
        <div class="disc" data-wheel-disc aria-hidden="true"><WheelDisc :wedges="faces" :currency="currency" /></div>
        <svg
          viewBox="-700 -700 1400 1400"
          role="listbox"
          tabindex="0"
          aria-label="Wedges"
          :aria-activedescendant="`wedge-${position}`"
          @keydown="onKeyDown"
        >
          <path
            v-for="(face, index) in faces"
            :id="`wedge-${index}`"
            :key="index"
            role="option"
            :aria-label="`Wedge ${index + 1}: ${faceName(face, t)}`"
            :aria-selected="index === position"
            :d="outlineOf(index)"
            @mousedown="position = index"
          />
          <g class="marker" aria-hidden="true">
            <path :d="outlineOf(position)" fill="none" stroke="#0d1017" stroke-width="26" />
            <path :d="outlineOf(position)" fill="none" stroke="#fff" stroke-width="12" />
            <path
              d="M0-590-38-684h76z"
              :transform="`rotate(${degrees(position + 0.5)})`"
              fill="#ff2a3d"
              stroke="#fff"
              stroke-width="8"
            />
          </g>
        </svg>
        <div class="hub" aria-hidden="true">{{ position + 1 }}</div>
      </div>
    </div>
    <p class="aside for-keys">Click a wedge or use ← →, then type its cash. Shift with ← → moves it.</p>
  </div>
</template>

<style scoped src="../../../../common/theme/themes.css"></style>

<style scoped>
.picture {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  padding: 6px 6px 8px;
  text-align: center;
}
.picture:has(:focus-visible) {
  outline: 2px solid #fff;
  outline-offset: -2px;
}
.picture p {
  font-size: 12px;
}
.room {
  display: grid;
  place-items: center;
  container-type: size;
}
.wheel {
  position: relative;
  width: 100cqmin;
  height: 100cqmin;
  font-family: var(--font-display);
}
.wheel > * {
  position: absolute;
  inset: 0;
  outline: 0;
}
/* The rim is 1400 units across, and the disc 1200. */
.wheel .disc {
  inset: calc(100% / 14);
}
[role='option'] {
  fill: transparent;
  cursor: pointer;
}
:where(.mouse) [role='option']:hover {
  fill: #ffffff47;
}
.marker {
  stroke-linejoin: round;
  pointer-events: none;
}
.wheel .hub {
  inset: 37.3%;
  display: grid;
  place-items: center;
  border: 1cqmin solid var(--metal-mid);
  border-radius: 50%;
  background: var(--panel-low);
  font-size: 9cqmin;
  font-weight: 800;
}
</style>

<script setup lang="ts">
import type { Face } from '@shared/vocabulary'
import FitText from '../../common/FitText.vue'
import PuzzleBoard from '../../common/tiles/PuzzleBoard.vue'
import ColourFlood from '../parts/ColourFlood.vue'
import ShowLogo from '../parts/ShowLogo.vue'
import { useStage } from '../state/context'
import { tilesOf } from '../state/tile-motions'
import type { Effects } from '../state/useEffects'
import CurrentWedge from './CurrentWedge.vue'
import PuzzleStrip from './PuzzleStrip.vue'

defineProps<{
  effects: Effects
  heading: string
  category: string
  /** It takes the category's place, which takes the heading's. */
  hint?: string
  sponsor?: string
  /** Stands under the heading. */
  notice: string | null
  wedge: Face | null
  wedgePosition: number
  /** The strip has only its middle. */
  isNarrow?: boolean
}>()

const { subject, isLarge } = useStage()
</script>

<!-- The puzzle and its strip, as the show and Solo both have them. -->
<template>
  <div class="set" :class="{ away: subject === 'wheel' || subject === 'moment' }">
    <ColourFlood v-if="effects.missed" colour="var(--alarm)" :strength="0.5" motion="pulse" />
    <PuzzleBoard
      class="board"
      :tiles="tilesOf(effects.puzzleView)"
      :motions="effects.tileMotions"
      :sweeping="effects.isAnswerAlone"
    >
      <slot name="tiles" />
    </PuzzleBoard>
    <PuzzleStrip
      :class="{ away: subject === 'answer' || subject === 'winner' }"
      :category="category"
      :hint="hint && (isNarrow || isLarge) ? `${category}: ${hint}` : hint"
    >
      <template v-if="!isNarrow && !(isLarge && !notice)" #left>
        <slot v-if="!isLarge" name="heading"
          ><FitText class="note heading" :text="hint ? category : heading.replace(' · ', '\n')" :size="36" wrap
        /></slot>
        <FitText v-if="notice" class="note notice" :text="notice" :size="30" wrap />
      </template>
      <slot />
      <template v-if="!isNarrow && !(isLarge && !wedge)" #right>
        <CurrentWedge v-if="wedge" class="wedge" :face="wedge" :position="wedgePosition" />
        <ShowLogo v-else :src="sponsor ?? effects.puzzleView.look.logo">
          <FitText class="note title" :text="effects.puzzleView.look.title" :size="30" wrap />
        </ShowLogo>
      </template>
    </PuzzleStrip>
    <slot name="below" />
  </div>
</template>

<style scoped>
.set {
  --logo-width: 270px;
  --logo-height: 96px;

  position: absolute;
  inset: 0;
}

.board {
  position: absolute;
  top: 47px;
  left: 189px;
  scale: 1.07;
}

.note {
  flex: 0 1 84px;
  margin: 0 12px 0 40px;
  line-height: 1.08;
}

.heading,
.title {
  color: var(--ink-soft);
  text-transform: uppercase;
}

.title {
  margin: 0 40px 0 12px;
}

.notice {
  margin-bottom: 6px;
  color: var(--accent);
}

.wedge {
  flex: 1;
  margin-block: 3px;
}
</style>

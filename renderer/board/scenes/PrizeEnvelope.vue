<script setup lang="ts">
import { useId } from 'vue'
import { starPoints } from '../../common/star'
import WheelEmblem from '../parts/WheelEmblem.vue'

defineProps<{ open: boolean }>()

const id = useId()
const paint = (name: string) => `url(#${id}-${name})`
</script>

<!-- A foil envelope. As it opens, the seal breaks, the flap lifts and the card rises with its back to the room. -->
<template>
  <div class="envelope" :class="{ open }" aria-hidden="true">
    <div class="lining" />
    <svg v-if="open" class="lifted" viewBox="0 0 1000 260">
      <path d="M0 260 470 10q30-14 60 0l470 250z" fill="var(--metal-mid)" />
      <path d="M60 260 480 40q20-10 40 0l420 220z" fill="var(--panel-low)" />
    </svg>
    <div v-if="open" class="card-back"><WheelEmblem class="mark" /></div>
    <svg class="pocket mirrored" viewBox="0 0 1000 600">
      <linearGradient :id="`${id}-sides`" x2="0.25" y2="1">
        <stop stop-color="var(--metal-low)" />
        <stop offset="0.35" stop-color="var(--metal-mid)" />
        <stop offset="0.9" stop-color="var(--metal-low)" />
      </linearGradient>
      <linearGradient :id="`${id}-front`" x2="0" y2="1">
        <stop stop-color="var(--accent)" />
        <stop offset="0.4" stop-color="var(--metal-mid)" />
        <stop offset="1" stop-color="var(--metal-low)" />
      </linearGradient>
      <linearGradient :id="`${id}-flap`" x2="1" y2="0.5">
        <stop stop-color="var(--metal-mid)" />
        <stop offset="0.42" stop-color="var(--metal-high)" />
        <stop offset="0.62" stop-color="var(--metal-mid)" />
        <stop offset="1" stop-color="var(--metal-low)" />
      </linearGradient>
      <path d="M0 0 500 330 1000 0v600H0z" :fill="paint('sides')" />
      <path d="M0 600 470 290q30-18 60 0l470 310z" fill="#0003" transform="translate(0 -7)" />
      <path
        d="M0 600 470 290q30-18 60 0l470 310z"
        :fill="paint('front')"
        stroke="var(--metal-high)"
        stroke-width="1.5"
      />
    </svg>
    <svg class="flap" viewBox="0 0 1000 420">
      <path d="M0 0h1000v20L534 400q-34 26-68 0L0 20z" fill="#0004" />
      <path d="M0 0h1000v10L530 380q-30 22-60 0L0 10z" :fill="paint('flap')" />
      <path d="M86 28H914L518 342q-18 13-36 0z" fill="none" stroke="var(--metal-low)" stroke-width="2.5" />
      <path d="M0 2h1000" stroke="var(--ink)" stroke-width="4" />
    </svg>
    <svg v-for="side in [-1, 1]" :key="side" class="seal" viewBox="-100 -100 200 200" :style="{ '--side': side }">
      <circle cy="8" r="90" fill="#0005" />
      <polygon
        :points="starPoints(22, 88, 84)"
        fill="var(--wax)"
        stroke="var(--wax)"
        stroke-width="8"
        stroke-linejoin="round"
      />
      <circle cy="2" r="66" fill="none" stroke="#fff5" stroke-width="5" />
      <circle r="66" fill="#0003" stroke="#0005" stroke-width="4" />
      <polygon :points="starPoints(4, 54, 15)" fill="var(--metal-high)" />
    </svg>
  </div>
</template>

<style scoped src="../parts/set-pieces.css"></style>

<style scoped>
.envelope {
  --wax: color-mix(in oklab, var(--place) 80%, #000);
  --mirror: 170px;

  position: relative;
  width: 1000px;
  height: 600px;
}

.envelope > * {
  position: absolute;
}

.lining {
  inset: 0 1px 1px;
  background: linear-gradient(var(--panel-low), var(--shade));
}

.lifted {
  bottom: 100%;
  transform-origin: bottom;
  animation: lift 200ms 440ms ease-out backwards;
}

.flap {
  transform-origin: top;
}

.open .flap {
  scale: 1 0;
  animation: fold 240ms 200ms ease-in backwards;
}

.card-back {
  inset: 16px 40px 70px;
  display: grid;
  place-items: center;
  outline: 4px solid var(--metal-mid);
  outline-offset: -24px;
  background: var(--tile-face);
  opacity: 0;
  animation: draw calc(var(--suspense) - 560ms) 560ms ease-in-out backwards;
}

.mark {
  width: 340px;
}

/* Two halves, so that it can break. */
.seal {
  top: 260px;
  left: 390px;
  width: 220px;
  clip-path: polygon(
    calc(50% + var(--side) * 50%) 0,
    54% 0,
    44% 35%,
    56% 60%,
    47% 100%,
    calc(50% + var(--side) * 50%) 100%
  );
}

.envelope:not(.open) .seal {
  clip-path: none;
}

.open .seal {
  opacity: 0;
  transform: translate(calc(var(--side) * 130px), 170px) rotate(calc(var(--side) * 50deg));
  animation: break 480ms ease-in backwards;
}

@keyframes break {
  from {
    transform: none;
  }

  from,
  60% {
    opacity: 1;
  }
}

@keyframes fold {
  from {
    scale: 1 1;
  }
}

@keyframes lift {
  from {
    scale: 1 0;
  }
}

@keyframes draw {
  from {
    opacity: 1;
  }

  80% {
    transform: translateY(-270px);
  }

  to {
    opacity: 1;
    transform: translateY(-270px) scaleX(0);
  }
}
</style>

<script setup lang="ts">
import type { TokenKind } from '@shared/vocabulary'

defineProps<{ kind: TokenKind; picture?: string }>()
</script>

<template>
  <svg
    class="token-icon"
    width="1em"
    height="1em"
    viewBox="0 0 48 48"
    stroke-linejoin="round"
    stroke-linecap="round"
    aria-hidden="true"
  >
    <g v-if="picture">
      <rect x="1" y="1" width="46" height="46" rx="7" fill="#fff" />
      <image :href="picture" x="4" y="4" width="40" height="40" />
    </g>
    <g v-else-if="kind === 'wild'">
      <rect x="7" y="6" width="27" height="37" rx="4" fill="#7a1fd0" transform="rotate(-14 20 26)" />
      <g transform="rotate(9 27 24)">
        <rect x="12" y="4" width="29" height="39" rx="4" fill="#f0239a" stroke="#fff" stroke-width="2.4" />
        <path d="M26.5 11l3.2 8.2 8.7.5-6.8 5.6 2.3 8.5-7.4-4.8-7.4 4.8 2.3-8.5-6.8-5.6 8.7-.5z" fill="#ffe75c" />
      </g>
    </g>
    <g v-else-if="kind === 'gift'">
      <path d="M24 15C19 2 7 6 13 13zm0 0C29 2 41 6 35 13z" fill="none" stroke="#ffd43b" stroke-width="3.6" />
      <rect x="8" y="22" width="32" height="23" rx="2" fill="#d9182f" stroke="#fff" stroke-width="1.6" />
      <rect x="5" y="15" width="38" height="10" rx="2" fill="#ff4053" stroke="#fff" stroke-width="1.6" />
      <path d="M20 14h8v32h-8z" fill="#ffd43b" />
    </g>
    <g v-else-if="kind === 'prize'">
      <path d="M12 7h24l10 12-22 25L2 19z" fill="#5fe0ff" />
      <path d="M15 19 24 7l9 12z" fill="#e9fcff" />
      <path d="M15 19h18l-9 25z" fill="#a9f1ff" />
      <path d="M33 19h13L24 44zM12 7l3 12H2z" fill="#1aa9e0" />
      <path d="M12 7h24l10 12-22 25L2 19z" fill="none" stroke="#fff" stroke-width="2" />
    </g>
    <g v-else-if="kind === 'million'">
      <circle cx="24" cy="24" r="22" fill="#ffd43b" />
      <circle cx="24" cy="24" r="18" fill="#067a3c" />
      <path d="M14.5 32V16L24 27.5 33.5 16v16" fill="none" stroke="#fff3b0" stroke-width="5" />
    </g>
    <g v-else-if="kind === 'half-car'">
      <path d="M22 11h-7l-6 11-5 2v11h18" fill="none" stroke="#cfe9ff" stroke-width="2" stroke-dasharray="2.5 4" />
      <path d="M22 11h8l7 11 7 2q2 1 2 4v7H22z" fill="#27b4ff" stroke="#fff" stroke-width="1.8" />
      <path d="M25 14.5h3.3l4.7 8h-8z" fill="#0a2350" />
      <circle cx="35" cy="35" r="5.5" fill="#101828" stroke="#fff" stroke-width="2.4" />
      <circle cx="13" cy="35" r="5" fill="none" stroke="#cfe9ff" stroke-width="1.8" />
    </g>
    <g v-else>
      <path d="M14 11h16l7 11 7 2q2 1 2 4v7H2v-9q0-3 6-4z" fill="#27b4ff" stroke="#fff" stroke-width="1.8" />
      <path d="M24 14.5h4.3l4.7 8h-9zm-8 0h5v8h-9z" fill="#0a2350" />
      <circle cx="35" cy="35" r="5.5" fill="#101828" stroke="#fff" stroke-width="2.4" />
      <circle cx="13" cy="35" r="5.5" fill="#101828" stroke="#fff" stroke-width="2.4" />
    </g>
  </svg>
</template>

<style scoped>
.token-icon {
  flex: none;
  vertical-align: -0.15em;
}
</style>

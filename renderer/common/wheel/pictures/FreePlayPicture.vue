<script setup lang="ts">
import { starPoints } from '../../star'
</script>

<template>
  <g>
    <polygon :points="starPoints(12, 52, 41)" fill="#0a7a2c" />
    <polygon :points="starPoints(5, 33, 14)" fill="#fff" />
  </g>
</template>

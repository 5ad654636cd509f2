<template>
  <g fill="#ffd91f">
    <path d="M-50-34h26L2 0l-26 34h-26L-24 0z" fill="#fff" />
    <path d="M-6-34h28L52 0 22 34H-6L22 0z" />
  </g>
</template>

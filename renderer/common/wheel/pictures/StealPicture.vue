<template>
  <g>
    <path
      d="M0-20C18-34 44-32 54-22 58 6 44 30 26 30 14 30 8 14 0 14S-14 30-26 30C-44 30-58 6-54-22-44-32-18-34 0-20z"
      fill="#0b0b12"
      stroke="#fff"
      stroke-width="4"
      stroke-linejoin="round"
    />
    <path d="M10 2Q24-16 42-8 34 14 10 2zM-10 2Q-24-16-42-8-34 14-10 2z" fill="#fff" />
  </g>
</template>

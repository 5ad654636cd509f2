<template>
  <g>
    <circle r="47" fill="#12043d" stroke="#4ff0ff" stroke-width="6" />
    <text y="27" font-size="76" font-weight="900" text-anchor="middle" fill="#fff">?</text>
  </g>
</template>

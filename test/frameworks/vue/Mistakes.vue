<!-- Every line with a tag on it must be a type error. -->
<script setup lang="ts"></script>

<template>
  <game-2048 colour="red" />
  <game-2048 :size="true" />
  <game-2048 keyboard="always" />
  <game-2048 :max-undos="[]" />
  <game-2048 :score="4" />
  <game-2048 :messages="{ nonsense: '' }" />
  <game-2048 @game-over="() => {}" />
  <game-2048 @score="$event.detail.tile" />
  <game-2048 @win="(event) => event.detail.tile.length" />
  <game-2048-coach :pace="true" />
  <game-2048-coach :size="4" />
  <game-2048-coach @hint="$event.detail.score" />
  <game-2048-replay :length="4" />
  <game-2048-replay :record="4" />
  <game-2048-replay @error="$event.detail.code" />
</template>

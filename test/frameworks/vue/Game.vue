<script setup lang="ts">
import 'game-2048-element';
import 'game-2048-element/locales/de';
import 'game-2048-element/vue';
import { ref } from 'vue';

const tiles = ['🌰', '🌱', '🌿', '🌳'];
const size = ref<number | undefined>(5);
const score = ref(0);
</script>

<template>
  <button @click="size = 6">Large</button>
  <button @click="size = undefined">Default</button>
  <output>{{ score }}</output>
  <game-2048 lang="de" :tiles="tiles" :size="size" @score="score = $event.detail.score" />
</template>

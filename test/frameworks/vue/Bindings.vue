<script setup lang="ts">
import 'game-2048-element/coach';
import { ref } from 'vue';

const bound = ref(true);
const playing = ref(false);
const value = <Value,>(given: Value) => (bound.value ? given : undefined);
</script>

<template>
  <button @click="bound = false">Clear</button>
  <output>{{ playing }}</output>
  <game-2048
    id="game"
    class="wide"
    arrows
    :bare="false"
    :disabled="value(true)"
    :hue="value(200)"
    :hueStep="value(10)"
    :max-undos="value(3)"
    :keyboard="value('none' as const)"
    :messages="value({ newGame: 'Again' })"
  />
  <game-2048-coach
    for="game"
    :pace="value(900)"
    @playingchange="playing = $event.currentTarget.playing"
  />
</template>

<script setup lang="ts">
import 'game-2048-element/coach';
import 'game-2048-element/replay';
import { ref } from 'vue';

const bound = ref(true);
const playing = ref(false);
const news = ref('');
const value = <Value,>(given: Value) => (bound.value ? given : undefined);
</script>

<template>
  <button @click="bound = false">Clear</button>
  <output>{{ playing }}</output>
  <p>{{ news }}</p>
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
    @hint="news = `Hint ${$event.detail.direction}`"
  />
  <game-2048-replay
    :record="bound ? 'v1.WzYsMCwwLDMsMjU2LCJhcHAiLG51bGwsMiwwLjFd.5O.08d0c0f9' : 'nonsense'"
    :currentMove="value(2)"
    loop
    :review="value(true)"
    @seek="news = `Move ${$event.currentTarget.currentMove}`"
    @error="news = `Error ${$event.detail.error.code}`"
  />
</template>

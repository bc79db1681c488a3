<script lang="ts">
  import 'game-2048-element';
  import 'game-2048-element/locales/de';
  import 'game-2048-element/svelte';

  const tiles = ['🌰', '🌱', '🌿', '🌳'];
  let size: number | undefined = $state(5);
  let score = $state(0);
</script>

<button onclick={() => (size = 6)}>Large</button>
<button onclick={() => (size = undefined)}>Default</button>
<output>{score}</output>
<game-2048 lang="de" {tiles} {size} onscore={(event) => (score = event.detail.score)}></game-2048>

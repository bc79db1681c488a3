<script lang="ts">
  import 'game-2048-element/coach';

  let bound = $state(true);
  let playing = $state(false);
  const value = <Value,>(given: Value) => (bound ? given : undefined);
</script>

<button onclick={() => (bound = false)}>Clear</button>
<output>{playing}</output>
<game-2048
  id="game"
  class="wide"
  arrows
  bare={false}
  disabled={value(true)}
  hue={value(200)}
  hue-step={value(10)}
  max-undos={value(3)}
  keyboard={value('none' as const)}
  messages={value({ newGame: 'Again' })}
></game-2048>
<game-2048-coach
  for="game"
  pace={value(900)}
  onplayingchange={(event) => (playing = event.currentTarget.playing)}
></game-2048-coach>

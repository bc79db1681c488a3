<script lang="ts">
  import 'game-2048-element/coach';
  import 'game-2048-element/replay';

  let bound = $state(true);
  let playing = $state(false);
  let news = $state('');
  const value = <Value,>(given: Value) => (bound ? given : undefined);
</script>

<button onclick={() => (bound = false)}>Clear</button>
<output>{playing}</output>
<p>{news}</p>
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
  onhint={(event) => (news = `Hint ${event.detail.direction}`)}
></game-2048-coach>
<game-2048-replay
  record={bound ? 'v1.WzYsMCwwLDMsMjU2LCJhcHAiLG51bGwsMiwwLjFd.5O.08d0c0f9' : 'nonsense'}
  currentMove={value(2)}
  loop
  review={value(true)}
  onseek={(event) => (news = `Move ${event.currentTarget.currentMove}`)}
  onerror={(event) => (news = `Error ${event.detail.error.code}`)}
></game-2048-replay>

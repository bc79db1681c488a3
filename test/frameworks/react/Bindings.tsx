import 'game-2048-element/coach';
import 'game-2048-element/replay';
import { useState } from 'react';

export function Bindings() {
  const [bound, setBound] = useState(true);
  const [playing, setPlaying] = useState(false);
  const [news, setNews] = useState('');
  const value = <Value,>(given: Value) => (bound ? given : undefined);
  return (
    <>
      <button onClick={() => setBound(false)}>Clear</button>
      <output>{String(playing)}</output>
      <p>{news}</p>
      <game-2048
        id="game"
        className="wide"
        arrows
        bare={false}
        disabled={value(true)}
        hue={value(200)}
        hue-step={value(10)}
        max-undos={value(3)}
        keyboard={value('none' as const)}
        messages={value({ newGame: 'Again' })}
      />
      <game-2048-coach
        for="game"
        pace={value(900)}
        onplayingchange={(event) => setPlaying(event.currentTarget.playing)}
        onhint={(event) => setNews(`Hint ${event.detail.direction}`)}
      />
      <game-2048-replay
        record={bound ? 'v1.WzYsMCwwLDMsMjU2LCJhcHAiLG51bGwsMiwwLjFd.5O.08d0c0f9' : 'nonsense'}
        currentMove={value(2)}
        loop
        review={value(true)}
        onseek={(event) => setNews(`Move ${event.currentTarget.currentMove}`)}
        onerror={(event) => setNews(`Error ${event.detail.error.code}`)}
      />
    </>
  );
}

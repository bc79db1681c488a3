import 'game-2048-element/coach';
import { useState } from 'react';

export function Bindings() {
  const [bound, setBound] = useState(true);
  const [playing, setPlaying] = useState(false);
  const value = <Value,>(given: Value) => (bound ? given : undefined);
  return (
    <>
      <button onClick={() => setBound(false)}>Clear</button>
      <output>{String(playing)}</output>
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
      />
    </>
  );
}

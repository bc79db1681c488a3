import 'game-2048-element';
import 'game-2048-element/locales/de';
import 'game-2048-element/react';
import { useState } from 'react';

const tiles = ['🌰', '🌱', '🌿', '🌳'];

export function Game() {
  const [size, setSize] = useState<number | undefined>(5);
  const [score, setScore] = useState(0);
  return (
    <>
      <button onClick={() => setSize(6)}>Large</button>
      <button onClick={() => setSize(undefined)}>Default</button>
      <output>{score}</output>
      <game-2048
        lang="de"
        tiles={tiles}
        size={size}
        onscore={(event) => setScore(event.detail.score)}
      />
    </>
  );
}

'use client';

import 'game-2048-element';
import 'game-2048-element/locales/de';
import 'game-2048-element/react';
import type { Game2048 } from 'game-2048-element';
import { useEffect, useRef, useState } from 'react';

const tiles = JSON.stringify(['🌰', '🌱', '🌿', '🌳']);
const messages = JSON.stringify({ newGame: 'Neuer Garten' });

export function ServerGame() {
  const ref = useRef<Game2048>(null);
  const [score, setScore] = useState(0);
  useEffect(() => {
    const game = ref.current!;
    const show = () => setScore(game.score);
    show();
    game.addEventListener('score', show);
    return () => game.removeEventListener('score', show);
  }, []);
  return (
    <>
      <output>{score}</output>
      <game-2048
        ref={ref}
        lang="de"
        tiles={tiles}
        messages={messages}
        size={5}
        storage-key="game"
      />
    </>
  );
}

import 'game-2048-element';
import 'game-2048-element/react';
import type { Game2048 } from 'game-2048-element';
import { useEffect, useRef, useState } from 'react';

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
      <game-2048 ref={ref} size={5} storage-key="game" />
    </>
  );
}

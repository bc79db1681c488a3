'use client';

import 'game-2048-element';
import 'game-2048-element/locales/de';
import 'game-2048-element/react';
import { useState, useSyncExternalStore } from 'react';

const tiles = ['🌰', '🌱', '🌿', '🌳'];
const subscribe = () => () => {};

export function Game() {
  const [size, setSize] = useState<number | undefined>(5);
  const [score, setScore] = useState(0);
  // React gives no arrays or listeners to a tag that a server rendered, so leave it out there.
  const isInBrowser = useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
  return (
    <>
      <button onClick={() => setSize(6)}>Large</button>
      <button onClick={() => setSize(undefined)}>Default</button>
      <output>{score}</output>
      {isInBrowser && (
        <game-2048
          lang="de"
          tiles={tiles}
          size={size}
          storage-key="garden"
          onscore={(event) => setScore(event.detail.score)}
        />
      )}
    </>
  );
}

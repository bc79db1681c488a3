import 'game-2048-element';

/** What the manual warns against: after hydration, none of these has reached the element. */
export function ServerObjects() {
  return (
    <game-2048
      tiles={['🌰', '🌱']}
      messages={{ newGame: 'Again' }}
      ongamechange={() => (document.title = 'Heard')}
    />
  );
}

import 'game-2048-element';

/** A tag in the server's HTML. Of these three, React passes on only the text. */
export function ServedTag() {
  return (
    <game-2048
      tiles="🌰, 🌱, 🌿, 🌳"
      messages={{ newGame: 'Again' }}
      ongamechange={() => (document.title = 'Heard')}
    />
  );
}

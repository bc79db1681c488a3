import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Game } from './Game';
import { Bindings } from './Bindings';
import { ServerGame } from './ServerGame';

const container = document.getElementById('app')!;
const served = container.hasChildNodes();
const App = served ? ServerGame : location.search ? Bindings : Game;
const app = (
  <StrictMode>
    <App />
  </StrictMode>
);

if (served) hydrateRoot(container, app);
else createRoot(container).render(app);

import { StrictMode, useEffect } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Game } from './Game';
import { Bindings } from './Bindings';
import { ServerGame } from './ServerGame';
import { ServerObjects } from './ServerObjects';

const container = document.getElementById('app')!;
const served = container.hasChildNodes();
const ServedPage = location.pathname === '/objects' ? ServerObjects : ServerGame;
const ClientPage = location.search ? Bindings : Game;

function App() {
  useEffect(() => container.classList.add('ready'), []);
  return served ? <ServedPage /> : <ClientPage />;
}

const app = (
  <StrictMode>
    <App />
  </StrictMode>
);

if (served) hydrateRoot(container, app);
else createRoot(container).render(app);

import { StrictMode, useEffect } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Game } from './Game';
import { Bindings } from './Bindings';
import { ServedTag } from './ServedTag';

const container = document.getElementById('app')!;
const Page = location.pathname === '/tag' ? ServedTag : location.search ? Bindings : Game;

function App() {
  useEffect(() => container.classList.add('ready'), []);
  return <Page />;
}

const app = (
  <StrictMode>
    <App />
  </StrictMode>
);

if (container.hasChildNodes()) hydrateRoot(container, app);
else createRoot(container).render(app);

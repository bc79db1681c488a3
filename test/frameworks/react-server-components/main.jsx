import { createFromFetch } from '@vitejs/plugin-rsc/browser';
import { createRoot } from 'react-dom/client';

const page = await createFromFetch(fetch(`/${location.search.slice(1)}.rsc`));
createRoot(document.getElementById('app')).render(page);

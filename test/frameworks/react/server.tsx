import { renderToString } from 'react-dom/server';
import { Game } from './Game';
import { ServedTag } from './ServedTag';

const markup = {
  '/': renderToString(<Game />),
  '/tag': renderToString(<ServedTag />),
};

console.log(JSON.stringify(markup));

import { renderToString } from 'react-dom/server';
import { ServerGame } from './ServerGame';
import { ServerObjects } from './ServerObjects';

const markup = {
  '/': renderToString(<ServerGame />),
  '/objects': renderToString(<ServerObjects />),
};

console.log(JSON.stringify(markup));

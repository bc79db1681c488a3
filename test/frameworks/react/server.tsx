import { renderToString } from 'react-dom/server';
import { ServerGame } from './ServerGame';

console.log(renderToString(<ServerGame />));

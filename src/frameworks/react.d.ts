import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Game2048, Game2048EventMap } from '../index.js';
import type { AsAttributes, GameProps, Listeners } from './props.js';

type Tag<Element, Props, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  AsAttributes<Props> &
  Listeners<Events, Element>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'game-2048': Tag<Game2048, GameProps, Game2048EventMap>;
    }
  }
}

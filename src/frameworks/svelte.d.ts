import type { HTMLAttributes } from 'svelte/elements';
import type { Game2048Coach, Game2048CoachEventMap } from '../coach/index.js';
import type { Game2048History } from '../history/index.js';
import type { Game2048, Game2048EventMap } from '../index.js';
import type { Game2048Replay, Game2048ReplayEventMap } from '../replay/index.js';
import type { Game2048Share } from '../share/index.js';
import type { Game2048Sound } from '../sound/index.js';
import type {
  AsAttributes,
  CoachProps,
  GameProps,
  HistoryProps,
  Listeners,
  ReplayProps,
  ReplayState,
  ShareProps,
  SoundProps,
} from './props.js';

type Tag<Element extends HTMLElement, Props, Events> = Omit<
  HTMLAttributes<Element>,
  keyof Listeners<Events, Element>
> &
  AsAttributes<Props> &
  Listeners<Events, Element>;

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'game-2048': Tag<Game2048, GameProps, Game2048EventMap>;
    'game-2048-coach': Tag<Game2048Coach, CoachProps, Game2048CoachEventMap>;
    'game-2048-replay': Tag<Game2048Replay, ReplayProps, Game2048ReplayEventMap> & ReplayState;
    'game-2048-history': Tag<Game2048History, HistoryProps, object>;
    'game-2048-share': Tag<Game2048Share, ShareProps, object>;
    'game-2048-sound': Tag<Game2048Sound, SoundProps, object>;
  }
}

// The attributes and properties that a template may set. Each framework's file gives them its own
// spelling.
import type { Game2048Coach } from '../coach/index.js';
import type { Game2048, TileEntry } from '../element.js';
import type { AttributeProperties } from '../element/properties.js';
import type { Input, PositionInput } from '../engine/settings.js';
import type { Game2048History } from '../history/index.js';
import type { Game2048Replay } from '../replay/index.js';
import type { Game2048Share } from '../share/index.js';
import type { Game2048Sound } from '../sound/index.js';

/** What a property may be set to. A mapped type would only see what its getter gives. */
type Accepted<Name extends keyof AttributeProperties> = Name extends
  'keyboard' | 'touch' | 'panels' | 'stats'
  ? AttributeProperties[Name]
  : AttributeProperties[Name] extends boolean
    ? boolean
    : Name extends 'position'
      ? PositionInput
      : Name extends 'tiles'
        ? string | readonly TileEntry[]
        : Input;

/** Read-only members stay out: a framework that writes one throws in the middle of a render. */
export type GameProps = {
  [Name in keyof AttributeProperties]?: Accepted<Name> | null | undefined;
} & {
  messages?: Game2048['messages'] | string | undefined;
  storage?: Game2048['storage'] | null | undefined;
  best?: Input;
};

interface AddOnProps<Element extends { messages: unknown }> {
  for?: string | null | undefined;
  messages?: Element['messages'] | string | undefined;
}

export interface CoachProps extends AddOnProps<Game2048Coach> {
  autoplay?: boolean | null | undefined;
  pace?: Input;
  playing?: boolean | null | undefined;
}

export type HistoryProps = AddOnProps<Game2048History>;

export interface ShareProps extends AddOnProps<Game2048Share> {
  href?: string | null | undefined;
}

export interface SoundProps extends AddOnProps<Game2048Sound> {
  muted?: boolean | null | undefined;
}

export interface ReplayProps {
  record?: string | null | undefined;
  move?: Input;
  autoplay?: boolean | null | undefined;
  loop?: boolean | null | undefined;
  pace?: Input;
  review?: boolean | null | undefined;
  playing?: boolean | null | undefined;
  messages?: Game2048Replay['messages'] | string | undefined;
}

/** It has no attribute, so a template spells it as the property. */
export interface ReplayState {
  currentMove?: Input;
}

type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : Name;

/** Spelled as in HTML, which also works on a server and before the tag is defined. */
export type AsAttributes<Props> = { [Name in keyof Props as Hyphenated<Name>]: Props[Name] };

export type Listener<Event, Target> =
  ((event: Event & { readonly currentTarget: Target }) => void) | null | undefined;

/** `onscore` and the like. The case matters: `onScore` would listen for `Score`. */
export type Listeners<Events, Target> = {
  [Type in keyof Events & string as `on${Type}`]?: Listener<Events[Type], Target>;
};

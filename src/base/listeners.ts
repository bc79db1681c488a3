/** The type of `addEventListener` and `removeEventListener` on an element with events of its own. */
export interface TypedListeners<Target, OwnEvents> {
  <Type extends keyof OwnEvents>(
    type: Type,
    listener: (this: Target, event: OwnEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: Target, event: HTMLElementEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  (
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

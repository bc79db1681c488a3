const GAME_EVENTS = ['gamechange', 'score', 'win', 'gameover', 'gameinput'];

/** A page that counts or submits scores must not get those of a replay, or of a game in a dialog. */
export function stopGameEvents(target: EventTarget): void {
  for (const type of GAME_EVENTS) target.addEventListener(type, stop);
}

export function stop(event: Event): void {
  event.stopPropagation();
}

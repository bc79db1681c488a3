// The `d` of the icons that the coach and the replay share, on a 20 by 20 grid.
export const PLAY = 'M6 4v12l10-6z';
export const PAUSE = 'M5.5 4h2v12h-2zM12.5 4h2v12h-2z';

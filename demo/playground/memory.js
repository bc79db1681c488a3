// Small things that the playground keeps between visits. It works without them if storage is blocked.

const PREFIX = 'game-2048-playground:';

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // The address still holds the design, and the game reports that it cannot be saved.
  }
}

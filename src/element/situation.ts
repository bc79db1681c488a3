import { outcomeOf } from '../input/prompt.js';
import type { Texts } from '../locales/messages.js';
import type { Situation } from '../speech/sentences.js';
import { nameOf } from '../view/faces.js';
import { keyboardModeOf } from './options.js';
import type { Session } from './session.js';
import { secondsLeftIn } from './ticker.js';

/** What speech reads. `autofocusButton` is the page's own button that takes Enter, if there is one. */
export function situationOf(
  session: Session,
  texts: Texts,
  autofocusButton?: HTMLElement,
): Situation {
  const { game, best, options } = session;
  const outcome = outcomeOf(game);
  const situation = {
    game,
    best,
    secondsLeft: secondsLeftIn(session),
    outcome,
    texts,
    nameOf: (value: number) => nameOf(value, options.tiles),
  };
  if (!outcome || options.panels === 'none' || keyboardModeOf(options) === 'none') return situation;
  if (!autofocusButton)
    return { ...situation, enterAction: texts.phrases(outcome.choices[0].label) };
  const text = (autofocusButton.getAttribute('aria-label') ?? autofocusButton.textContent).trim();
  return { ...situation, enterAction: text ? [{ text, lang: texts.langOf('enter') }] : undefined };
}

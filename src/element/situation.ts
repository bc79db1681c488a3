import { outcomeOf } from '../input/prompt.js';
import type { Texts } from '../locales/messages.js';
import type { Situation } from '../speech/sentences.js';
import { nameOf } from '../view/faces.js';
import { secondsLeftIn } from './countdown.js';
import { keyboardModeOf } from './options.js';
import type { Session } from './session.js';

/** What speech reads. `pagesButton` is the page's own button that takes Enter, if there is one. */
export function situationOf(session: Session, texts: Texts, pagesButton?: HTMLElement): Situation {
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
  if (!pagesButton) return { ...situation, enterAction: texts.phrases(outcome.choices[0].label) };
  const text = (pagesButton.getAttribute('aria-label') ?? pagesButton.textContent).trim();
  return { ...situation, enterAction: text ? [{ text, lang: texts.langOf('enter') }] : undefined };
}

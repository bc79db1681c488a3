// The tabs of the editor.
import { $, $$ } from '../dom.js';

const tabs = $$('[role=tab]');
const panelOf = (tab) => document.getElementById(tab.getAttribute('aria-controls'));

export const openPanelId = () => $('[aria-selected=true]').getAttribute('aria-controls');

/** Shows the panel with this id, and gives it. The form fires `panelchange`. */
export function openPanel(id) {
  const panel = document.getElementById(id);
  if (panel.hidden) $('.panels').scrollTop = 0;
  for (const tab of tabs) {
    const isOpen = panelOf(tab) === panel;
    tab.setAttribute('aria-selected', isOpen);
    tab.tabIndex = isOpen ? 0 : -1;
    panelOf(tab).hidden = !isOpen;
  }
  $('form').dispatchEvent(new Event('panelchange'));
  // So that a reload, or Back from the examples, shows the same panel.
  history.replaceState({ panel: id }, '');
  return panel;
}

export function setUpTabs() {
  tabs.forEach((tab, at) => {
    const panel = Object.assign(panelOf(tab), { tabIndex: -1 });
    panel.setAttribute('role', 'tabpanel');
    panel.setAttribute('aria-label', tab.textContent);
    // A tab with the focus would take the arrow keys, and after a click they are meant for the game.
    tab.addEventListener('click', () => openPanel(panel.id).focus({ preventScroll: true }));
    tab.addEventListener('keydown', (event) => {
      const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[
        event.key
      ];
      if (to === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      openPanel(panelOf(tabs.at(to)).id);
      tabs.at(to).focus();
    });
  });
  for (const button of $$('[data-opens]')) {
    button.addEventListener('click', () =>
      openPanel(button.dataset.opens).focus({ preventScroll: true }),
    );
  }
  openPanel(history.state?.panel ?? 'start');
}

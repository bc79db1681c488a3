import { type CSSResultGroup, html, type TemplateResult } from 'lit';
import { AddOn } from '../addon/add-on.js';
import { copyColours } from '../addon/colours.js';
import { Dialog } from '../addon/dialog.js';
import { isSameItem, storedItemOf, watchStore } from '../addon/stored-item.js';
import type { Game2048, GameChangeDetail } from '../element.js';
import { type HistoryMessages, LANGUAGES } from '../locales/history.js';
import { type Entry, type PastGame, rulesOf } from './entry.js';
import { exportGames, readGames } from './files.js';
import { GameList, isFull } from './game-list.js';
import { isFolded } from './merge.js';
import { Recorder } from './recorder.js';
import { styles } from './styles.js';
import { historyView } from './view.js';

/** How many games the list shows at first. Show more triples that. */
const FIRST_LISTED = 5;

/**
 * The past games and statistics of the player of a `<game-2048>`.
 *
 * @tag game-2048-history
 *
 * @attr {string} for - The `id` of the game to serve. By default, the game around it.
 * @attr {string} messages - Replaces any of the texts: a JSON object.
 *
 * @csspart card - Each box: the statistics, the plot, the tiles and the list.
 * @csspart game - A game in the list.
 * @csspart button - Every other button.
 * @csspart tile - The `rect` of a tile.
 * @csspart tile-N - The `rect` of a tile of one value, such as `tile-2048`.
 * @csspart label - The `text` of a tile.
 * @csspart label-N - The `text` of a tile of one value, such as `label-2048`.
 */
export class Game2048History extends AddOn<HistoryMessages> {
  static override styles: CSSResultGroup = styles;

  #list?: GameList;
  #recorder?: Recorder;
  #listening?: AbortController;
  /** The rules that the player has chosen to see, if they are not the game's own. */
  #rules?: string;
  #listed = FIRST_LISTED;
  #notice = '';

  constructor() {
    super('game-2048-history', LANGUAGES);
  }

  /** The games that have ended or been given up, newest first, with any rules. */
  get games(): readonly PastGame[] {
    const games = this.#ended.filter(({ count }) => !count);
    return games.map(({ id, record, score, tile, moves, won, endedAt }) => ({
      id,
      record,
      score,
      tile,
      moves,
      won,
      endedAt,
    }));
  }

  /** @internal */
  protected override render(): TemplateResult {
    const game = this.renderPass === 'live' ? this.servedGame : undefined;
    const ended = game ? this.#ended : [];
    const own = game ? rulesOf(game.game) : '';
    const allRules = [...new Set([own, ...ended.map(({ rules }) => rules)])];
    const rules = allRules.find((each) => each === this.#rules) ?? own;
    return historyView({
      texts: this.texts,
      game,
      allRules,
      rules,
      entries: ended.filter((entry) => entry.rules === rules),
      listed: this.#listed,
      notice: this.#list?.isFailing ? this.texts('notSaved') : this.#notice,
      chooseRules: (chosen) => {
        this.#rules = chosen;
        this.#show(FIRST_LISTED);
      },
      listMore: () => this.#listMore(),
      open: (entry, title) => this.#open(entry, title),
      exportGames: () => exportGames(this.#ended),
      importGames: (file) => this.#import(file),
      askToClear: () => this.#askToClear(),
    });
  }

  /** @internal */
  protected override updated(): void {
    const game = this.servedGame;
    if (game) copyColours(game, this, this.renderRoot.querySelector('.root'));
  }

  /** @internal */
  protected override linked(game: Game2048 | undefined): void {
    this.#listening?.abort();
    this.#recorder = undefined;
    if (!game) return;
    const { signal } = (this.#listening = new AbortController());
    this.#follow(game);
    watchStore(game, () => this.#follow(game).sync(), signal);
    game.addEventListener(
      'saveerror',
      ({ detail }) => isFull(detail.error) && this.#list?.shrink(),
      { signal },
    );
  }

  /** @internal */
  protected override gameChanged(change: GameChangeDetail): void {
    this.#follow(this.servedGame as Game2048);
    this.#recorder?.gameChanged(change);
    if (change.cause === 'new' || change.cause === 'load') this.requestUpdate();
  }

  get #ended(): Entry[] {
    return this.#list?.entries.filter(({ endedAt }) => endedAt) ?? [];
  }

  /** Gives the list in the game's store. What was played with no key moves to the first key. */
  #follow(game: Game2048): GameList {
    const item = storedItemOf(game, 'history');
    let list = this.#list;
    if (!list || !isSameItem(list.item, item)) {
      const unsaved = list && !list.item ? list.entries : [];
      list = this.#list = new GameList(item, unsaved, () => this.requestUpdate());
      this.#recorder = undefined;
    }
    this.#recorder ??= new Recorder(game, list);
    return list;
  }

  #show(listed: number, notice = ''): void {
    this.#listed = listed;
    this.#notice = notice;
    this.requestUpdate();
  }

  /** The button may go, so the focus moves on to the first game that it has added. */
  async #listMore(): Promise<void> {
    const first = this.#listed;
    this.#show(first * 3);
    await this.updateComplete;
    this.renderRoot.querySelectorAll<HTMLElement>('[part=game]')[first]?.focus();
  }

  #createDialog(closeKey: 'close' | 'cancel'): Dialog {
    return new Dialog(
      this.servedGame as Game2048,
      this.texts.langOf(closeKey),
      this.texts(closeKey),
    );
  }

  /** The dialog opens at once, so that a second tap cannot open another while the replay loads. */
  async #open({ record }: Entry, title: string): Promise<void> {
    const dialog = this.#createDialog('close');
    dialog.show(title);
    const replay = await dialog.createReplay(record ?? '');
    dialog.show(replay ? title : this.texts('badRecord'), undefined, replay);
  }

  async #import(file: File): Promise<void> {
    const list = this.needGame() && this.#list;
    if (!list) return;
    const read = await readGames(file);
    if (typeof read === 'string') return this.#show(this.#listed, this.texts(read));
    const before = this.games.length;
    const good = read.flatMap((entry) => entry ?? []);
    const folded = list.entries.filter(({ count }) => count);
    list.add(good.filter((entry) => !isFolded(entry, folded)));
    const values = { count: this.games.length - before, damaged: read.length - good.length };
    this.#show(this.#listed, this.texts('imported', values));
  }

  #askToClear(): void {
    const dialog = this.#createDialog('cancel');
    const clear = async (): Promise<void> => {
      dialog.close();
      this.#recorder = undefined;
      await this.#list?.clear();
      this.#show(FIRST_LISTED);
      this.renderRoot.querySelector<HTMLElement>('footer button')?.focus();
    };
    dialog.show(
      this.texts('confirmClear'),
      html`<button @click=${clear}>${this.texts('clear')}</button>`,
    );
  }
}

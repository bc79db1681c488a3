import { Component, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import 'game-2048-element/coach';
import 'game-2048-element/replay';

@Component({
  selector: 'app-bindings',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <button (click)="bound.set(false)">Clear</button>
    <output>{{ playing() }}</output>
    <p>{{ news() }}</p>
    <game-2048
      id="game"
      class="wide"
      arrows
      [bare]="false"
      [disabled]="value(true)"
      [hue]="value(200)"
      [hueStep]="value(10)"
      [attr.max-undos]="value(3)"
      [keyboard]="value('none')"
      [messages]="value({ newGame: 'Again' })"
    />
    <game-2048-coach
      #coach
      [for]="'game'"
      [pace]="value(900)"
      (playingchange)="playing.set(coach.playing)"
      (hint)="news.set('Hint ' + $event.detail.direction)"
    />
    <game-2048-replay
      #replay
      [record]="bound() ? 'v1.WzYsMCwwLDMsMjU2LCJhcHAiLG51bGwsMiwwLjFd.5O.08d0c0f9' : 'nonsense'"
      [currentMove]="value(2)"
      loop
      [review]="value(true)"
      (seek)="news.set('Move ' + replay.currentMove)"
      (error)="news.set('Error ' + $event.detail.error.code)"
    />
  `,
})
export class Bindings {
  readonly bound = signal(true);
  readonly playing = signal(false);
  readonly news = signal('');

  value<Value>(given: Value) {
    return this.bound() ? given : undefined;
  }
}

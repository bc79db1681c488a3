import { Component, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import 'game-2048-element/coach';

@Component({
  selector: 'app-bindings',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <button (click)="bound.set(false)">Clear</button>
    <output>{{ playing() }}</output>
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
      for="game"
      [pace]="value(900)"
      (playingchange)="playing.set(coach.playing)"
    />
  `,
})
export class Bindings {
  readonly bound = signal(true);
  readonly playing = signal(false);

  value<Value>(given: Value) {
    return this.bound() ? given : undefined;
  }
}

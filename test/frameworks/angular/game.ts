import { Component, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import 'game-2048-element';
import 'game-2048-element/locales/de';

@Component({
  selector: 'app-game',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <button (click)="size.set(6)">Large</button>
    <button (click)="size.set(undefined)">Default</button>
    <output>{{ score() }}</output>
    <game-2048 lang="de" [tiles]="tiles" [size]="size()" (score)="score.set($event.detail.score)" />
  `,
})
export class Game {
  readonly tiles = ['🌰', '🌱', '🌿', '🌳'];
  readonly size = signal<number | undefined>(5);
  readonly score = signal(0);
}

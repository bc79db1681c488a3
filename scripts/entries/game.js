// gzip looks only 32 kB back, so similar code must lie close together. These imports set an order
// that is about 1 kB smaller than the natural one. They change nothing else.
import '../../dist/texts/zh.js';
import '../../dist/texts/en.js';
import '../../dist/texts/pl.js';
import 'lit/directives/keyed.js';
import '../../dist/view/styles/index.js';
import '../../dist/features/clock/styles.js';
import '../../dist/base/style-sheets.js';
import '../../dist/features/tiles/index.js';
import '../../dist/features/clock/time-box.js';
import '../../dist/element/attributes.js';
import '../../dist/element/game-2048.js';
import '../../dist/index.js';

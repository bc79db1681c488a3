// gzip looks only 32 kB back, so similar code must lie close together. These imports set an order
// that is over 1 kB smaller than the natural one. They change nothing else.
import '../../dist/view/styles/index.js';
import '../../dist/features/tiles/styles.js';
import '../../dist/features/clock/styles.js';
import '../../dist/view/motion.js';
import '../../dist/features/tiles/line-break.js';
import '../../dist/features/tiles/read-tiles.js';
import '../../dist/engine/reach.js';
import '../../dist/base/register.js';
import '../../dist/features/tiles/ladder.js';
import '../../dist/view/game.js';
import '../../dist/features/tiles/index.js';
import '../../dist/features/clock/clock-controller.js';
import '../../dist/texts/translate.js';
import '../../dist/progress/progress.js';
import '../../dist/engine/check-game.js';
import '../../dist/element/scene.js';
import '../../dist/features/saves/merge.js';
import '../../dist/speech/narrator.js';
import '../../dist/index.js';

// Code of one kind compresses better in one piece, so the texts, the styles and the view come first.
import '../../dist/texts/index.js';
import '../../dist/view/styles/index.js';
import '../../dist/view/game.js';
import '../../dist/engine/index.js';
import '../../dist/index.js';

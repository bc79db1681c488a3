// Code of one kind compresses better in one piece, so the texts, Lit and the styles each come whole.
import '../../dist/texts/replay.js';
import 'lit';
import '../../dist/addon/board-arrow-styles.js';
import '../../dist/replay/view/styles.js';
import '../../dist/replay/view/slider-styles.js';
import '../../dist/replay/view/replay.js';
import '../../dist/replay/index.js';

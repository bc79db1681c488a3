// Code of one kind compresses better in one piece, so the texts, the engine and Lit each come whole.
import '../../dist/texts/replay.js';
import '../../dist/engine/index.js';
import 'lit';
import '../../dist/replay/index.js';

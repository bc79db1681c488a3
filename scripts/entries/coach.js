// The script holds the solver twice: as the worker's text, and as code. Side by side, the second copy
// compresses better.
import '../../dist/coach/worker-source.js';
import '../../dist/solver/advise.js';
import '../../dist/coach/index.js';

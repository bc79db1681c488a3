// The script holds the solver twice: as code, and as the worker's text. When the code comes first,
// the minifier gives both copies the same names, and the second compresses better.
import '../../dist/solver/advise.js';
import '../../dist/coach/worker-source.js';
import '../../dist/coach/index.js';

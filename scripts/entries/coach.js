import '../../dist/coach/index.js';

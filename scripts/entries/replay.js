import '../../dist/replay/index.js';

// The entry `game-2048-element/features/tiles`.
import { addFeature } from '../../element/features.js';
import { styles } from './styles.js';
import { TilesController } from './tiles-controller.js';

addFeature('tiles', TilesController, styles);

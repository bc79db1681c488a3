// The entry `game-2048-element/features/clock`.
import { addFeature } from '../../element/features.js';
import { ClockController } from './clock-controller.js';
import { styles } from './styles.js';

addFeature('clock', ClockController, styles);

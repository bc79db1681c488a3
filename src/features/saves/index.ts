// The entry `game-2048-element/features/saves`.
import { addFeature } from '../../element/features.js';
import { SavesController } from './saves-controller.js';

addFeature('saves', SavesController);

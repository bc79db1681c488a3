import { bootstrapApplication } from '@angular/platform-browser';
import { Game } from './game';
import { Bindings } from './bindings';

bootstrapApplication(location.search ? Bindings : Game);

import { mount } from 'svelte';
import Game from './Game.svelte';
import Bindings from './Bindings.svelte';

mount(location.search ? Bindings : Game, { target: document.getElementById('app')! });

import { createApp } from 'vue';
import Game from './Game.vue';
import Bindings from './Bindings.vue';

createApp(location.search ? Bindings : Game).mount('#app');

import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('game-2048');

export default {
  plugins: [vue({ template: { compilerOptions: { isCustomElement } } })],
};

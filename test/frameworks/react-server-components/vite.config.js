import rsc from '@vitejs/plugin-rsc';

const builtFrom = (index) => ({ build: { rollupOptions: { input: { index } } } });

export default {
  plugins: [rsc({ serverHandler: false })],
  environments: { rsc: builtFrom('./server.jsx'), client: builtFrom('./index.html') },
};

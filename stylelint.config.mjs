export default {
  customSyntax: 'postcss-lit',
  plugins: ['stylelint-browser-compat'],
  rules: {},
};

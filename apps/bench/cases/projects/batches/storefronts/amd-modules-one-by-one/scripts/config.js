require.config({
  baseUrl: '/scripts',
  paths: { jquery: '/npm/jquery/dist/jquery.min', lodash: '/npm/lodash/lodash.min' },
});
require(['app'], (app) => app.start());

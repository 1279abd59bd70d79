import type { Stack } from './model.js';

export const webpack: Stack = {
  name: 'webpack',
  parts: [
    {
      role: 'bundler',
      name: 'webpack',
      paths:
        /^\/?(?:webpack\/(?:bootstrap|runtime|startup|before-startup|after-startup|universalModuleDefinition)|\(webpack\))|\/(?:chunks\/webpack|(?:webpack|webpack-runtime|runtime(?:~\w+)?)[-.][\da-f]{8,})\.js(?:\?|$)/,
    },
  ],
  // A number in production, and the module's path in development.
  moduleNames: /^(?:\d+|(?:\([\w-]+\)\/)?\.{1,2}\/.+|__webpack_require__)$/,
  development: { paths: /^webpack-internal:|webpack-dev-server\/|\.hot-update\.js/ },
};

WebFont.load({
  custom: {
    families: ['Playfair Display:n7', 'Bungee'],
    urls: [
      'https://type.glyphhouse.test/npm/@fontsource/playfair-display/latin-700.css',
      'https://type.glyphhouse.test/npm/@fontsource/bungee/latin-400.css',
    ],
  },
  timeout: 5000,
});

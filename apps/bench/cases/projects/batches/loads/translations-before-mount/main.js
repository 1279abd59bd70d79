import i18next from 'i18next';
import Backend from 'i18next-http-backend';
import { createApp, h } from 'vue';

const backend = { loadPath: 'https://cdn.phrasebook.test/locales/{{lng}}/{{ns}}.json' };
const ports = fetch('/api/ports').then((response) => response.json());
const ready = i18next.use(Backend).init({ backend, lng: 'en', fallbackLng: 'en' });

ready.then((t) =>
  createApp({ render: () => h('h1', t('title')) })
    .provide('ports', ports)
    .mount('#app'),
);

export default {
  builder: 'angular',
  route: 'parcels',
  cpu: 4,
  skipLoad: true,
  steps: [{ click: '#refresh' }],
  twin: { edits: [['route.ts', 'let parcel of parcels', 'let parcel of parcels; trackBy: byId']] },
  truth: {
    question: 'Refresh changes one parcel. Why does it lag?',
    stack: 'angular 19 (AOT), 4x CPU',
    cause:
      'ngFor has no trackBy and the refresh makes new objects, so 600 ParcelRow components are destroyed and created again.',
    metric: 'inp',
    evidence: ['ParcelRow|ParcelList|NgForOf'],
    advice: 'track|virtual|only what is visible',
    innocent: ['rum.js', 'zone\\.js'],
    fix: 'Track the rows by id.',
  },
};

import { createOrders, summariseRegions } from './model.js';

self.onmessage = function forecast({ data }) {
  postMessage(summariseRegions(createOrders(2000, data)).map((s) => s.average));
};

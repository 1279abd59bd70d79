import { getJson } from './api.js';
import { scheduleDeliveryCheck } from './delivery.js';
import { mountGallery } from './gallery.js';
import { showMostHelpful, showReviews } from './reviews.js';
import { buildSearchIndex } from './search.js';
import { showComparison } from './specs.js';

const onClick = (id, handler) => document.getElementById(id).addEventListener('click', handler);

async function startShop() {
  const product = await getJson('/api/products/kestrel-2');
  await mountGallery(product);
  const reviews = await getJson('/api/reviews');
  showReviews(reviews);
  scheduleDeliveryCheck();
  window.searchIndex = buildSearchIndex(reviews);

  onClick('most-helpful', function handleMostHelpful({ target }) {
    showMostHelpful(reviews);
    target.textContent = 'Sorted by most helpful';
  });
  onClick('compare', function handleCompare({ target }) {
    showComparison(product.alternatives);
    target.textContent = 'Compared below';
  });
  onClick('add-to-cart', function handleAddToCart({ target }) {
    target.textContent = 'Added';
  });
}

startShop();

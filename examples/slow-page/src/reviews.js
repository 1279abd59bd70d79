import { marked } from 'marked';
import { rankReviews } from './ranking.js';

export function showReviews(reviews) {
  document.getElementById('reviews').innerHTML = reviews.slice(0, 24).map(renderReview).join('');
}

export function showMostHelpful(reviews) {
  const start = performance.now();
  const ranked = rankReviews(reviews);
  performance.measure('rank-reviews', { start });
  showReviews(ranked);
}

function renderReview({ stars, text }) {
  return `<article>${marked.parse(`**${'★'.repeat(stars)}**\n\n${text}`)}</article>`;
}

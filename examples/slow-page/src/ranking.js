import { tokenize } from './text.js';

/** Puts first the reviews that have votes and say something new. */
export function rankReviews(reviews) {
  const words = reviews.map((review) => tokenize(review.text));
  return reviews
    .map((review, index) => ({ ...review, score: review.votes / countSimilar(words[index], words) }))
    .sort((a, b) => b.score - a.score);
}

function countSimilar(words, everyReview) {
  let similar = 0;
  for (const other of everyReview) {
    let shared = 0;
    for (const word of words) {
      if (other.includes(word)) shared++;
    }
    if (shared > words.length * 0.7) similar++;
  }
  return similar;
}

import './review-thread.js';

document.querySelector('#app').innerHTML = '<h1>Reviews</h1><review-thread></review-thread>';

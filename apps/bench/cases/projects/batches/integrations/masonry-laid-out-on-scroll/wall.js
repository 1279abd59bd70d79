import { random, words } from './data.js';

const $wall = $('#wall');
for (let card = 0; card < 700; card++)
  $('<div class="card">')
    .text(words(5 + random(25)))
    .appendTo($wall);
$wall.masonry({ itemSelector: '.card', gutter: 8, transitionDuration: 0 });

function repackWall() {
  $wall.masonry('layout');
}

function shadeHeader() {
  $('header').toggleClass('scrolled', scrollY > 40);
}

$(window).on('scroll', shadeHeader);
$(window).on('scroll', repackWall);

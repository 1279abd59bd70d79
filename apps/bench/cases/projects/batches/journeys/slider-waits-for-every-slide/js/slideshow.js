const SLIDES = Array.from({ length: 10 }, (_, index) => `/slides/room-${index}.jpg`);

function preloadSlide(src) {
  return new Promise((resolve) => $('<img>').on('load', resolve).attr('src', src));
}

function showFirstSlide() {
  $('<img class="hero" alt="">').attr('src', SLIDES[0]).appendTo('#slides');
}

Promise.all(SLIDES.map(preloadSlide)).then(showFirstSlide);

export async function mount() {
  const { startCarousel } = await import('./carousel.js');
  startCarousel(document.querySelector('.hero'));
}

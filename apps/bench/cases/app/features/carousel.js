export async function startCarousel(frame) {
  const { slides } = await import('./slides.js');
  frame.append(Object.assign(new Image(1200, 420), { src: slides[0] }));
}

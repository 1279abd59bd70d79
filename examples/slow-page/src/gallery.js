import { getJson } from './api.js';

export async function mountGallery(product) {
  const [photo] = await getJson(`/api/galleries/${product.gallery}`);
  const image = new Image();
  image.alt = photo.alt;
  image.src = photo.url;
  document.getElementById('gallery').append(image);
  await image.decode();
}

import { addButton } from '../controls.js';

function shadeRipples({ data, width }, time) {
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    data[pixel * 4 + 3] = 128 + 127 * Math.sin(Math.hypot(pixel % width, pixel / width) / 9 - time / 200);
  }
}

export function mount(stage) {
  const canvas = stage.appendChild(
    Object.assign(document.createElement('canvas'), { width: 1200, height: 420 }),
  );
  const context = canvas.getContext('2d');
  const image = context.createImageData(canvas.width, canvas.height);
  function animateRipples(time) {
    shadeRipples(image, time);
    context.putImageData(image, 0, 0);
    requestAnimationFrame(animateRipples);
  }
  addButton('visualise', () => setTimeout(requestAnimationFrame, 100, animateRipples));
}

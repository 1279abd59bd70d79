const frame = Object.assign(document.createElement('iframe'), {
  src: 'https://platform.chirper.test/embed/post',
});
frame.style.cssText = 'display: block; width: 550px; height: 0; border: 0';
document.querySelector('.chirp-post').append(frame);
addEventListener('message', function resizeFrame({ data }) {
  frame.style.height = `${data.height}px`;
});

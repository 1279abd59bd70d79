export function mount() {
  addEventListener('message', function resizeEmbed({ data }) {
    document.querySelector('iframe').height = data.height;
  });
}

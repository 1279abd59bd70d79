export function checkSession() {
  return new Promise((resolve) => {
    addEventListener('message', ({ data }) => resolve(data), { once: true });
    const frame = document.createElement('iframe');
    frame.hidden = true;
    frame.src = 'https://login.harbourline.test/realms/crew/authorize?prompt=none';
    document.body.append(frame);
  });
}

function warmPreviews() {
  for (let track = 1; track <= 7; track++)
    fetch(`/previews/track-${track}.mp3`, { priority: 'high' }).then((response) => response.blob());
}

export const mount = warmPreviews;

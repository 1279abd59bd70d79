export const slides = ['/photos/live-from-the-quay.jpg'];

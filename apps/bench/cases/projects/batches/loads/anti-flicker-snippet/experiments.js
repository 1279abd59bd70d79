fetch('https://api.splitwise-lab.test/assign')
  .then((response) => response.json())
  .then(function revealPage({ variant }) {
    document.documentElement.dataset.variant = variant;
    document.documentElement.classList.remove('async-hide');
  });

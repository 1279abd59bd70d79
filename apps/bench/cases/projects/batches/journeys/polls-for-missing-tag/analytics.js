export function waitForTagManager() {
  return new Promise((resolve) => {
    let attempts = 0;
    function checkTagManager() {
      if (window.metricforge || attempts++ >= 27) resolve();
      else setTimeout(checkTagManager, 100);
    }
    checkTagManager();
  });
}

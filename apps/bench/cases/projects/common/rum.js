// A monitoring tag that does a little work at start-up, on a timer and on every click. It is never the cause.
(() => {
  const queue = [];
  function visitorId() {
    let hash = 7;
    const traits = navigator.userAgent + screen.width + navigator.language;
    for (let index = 0; index < 150000; index++)
      hash = (hash * 31 + traits.charCodeAt(index % traits.length)) | 0;
    return hash;
  }
  const visitor = visitorId();
  function flushQueue() {
    if (queue.length > 0)
      navigator.sendBeacon(
        'https://in.pulsemetric.test/beacon',
        JSON.stringify({ visitor, events: queue.splice(0) }),
      );
  }
  for (const type of ['largest-contentful-paint', 'layout-shift', 'longtask']) {
    new PerformanceObserver(function collectEntries(list) {
      for (const { startTime } of list.getEntries()) queue.push({ type, startTime });
    }).observe({ type, buffered: true });
  }
  addEventListener(
    'click',
    function trackClick({ target }) {
      queue.push({ type: 'click', tag: target.tagName });
    },
    true,
  );
  setInterval(flushQueue, 2000);
})();

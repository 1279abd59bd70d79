const queue = [];
for (const type of ['click', 'keydown', 'wheel', 'pointermove']) {
  addEventListener(
    type,
    function collect(event) {
      queue.push([type, event.target.tagName, event.timeStamp]);
    },
    { passive: true },
  );
}
setInterval(function flush() {
  if (queue.length) navigator.sendBeacon('https://ads.test/collect', JSON.stringify(queue.splice(0)));
}, 700);

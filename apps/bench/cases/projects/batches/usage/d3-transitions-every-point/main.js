import { pointer, quadtree, select, transition } from 'd3';
import { random } from './data.js';

const points = Array.from({ length: 2500 }, () => ({ x: random(1000), y: random(600) }));
const tree = quadtree(
  points,
  ({ x }) => x,
  ({ y }) => y,
);
const svg = select('svg');
const dots = svg
  .selectAll('circle')
  .data(points)
  .join('circle')
  .attr('cx', ({ x }) => x)
  .attr('cy', ({ y }) => y)
  .attr('r', 3);

function highlightNearest(event) {
  const nearest = tree.find(...pointer(event));
  dots
    .transition(transition())
    .duration(150)
    .attr('r', (point) => (point === nearest ? 9 : 3));
}

function showPosition({ offsetX, offsetY }) {
  select('#position').text(`${offsetX} m east, ${offsetY} m south`);
}

svg.on('mousemove.highlight', highlightNearest).on('mousemove.position', showPosition);

import { mean, quantile } from 'd3-array';
import { groupBy, orderBy, sumBy } from 'lodash-es';

export const REGIONS = ['north', 'south', 'east', 'west', 'central'];
const WORDS = 'amber birch cedar delta ember fjord grove harbor iris juniper kelp lumen'.split(' ');
const money = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
export const formatMoney = (value) => money.format(value);

export function createOrders(count, seed) {
  const next = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const pick = (list) => list[Math.floor(next() * list.length)];
  return Array.from({ length: count }, (_, id) => ({
    id,
    customer: `${pick(WORDS)} ${pick(WORDS)}`,
    region: pick(REGIONS),
    day: Math.floor(next() * 90),
    units: 1 + Math.floor(next() * 20),
    total: Math.round(next() * 90000) / 100,
  }));
}

export function selectOrders(orders, query, sortKey) {
  return orderBy(
    orders.filter((order) => order.customer.includes(query)),
    [sortKey, 'id'],
  );
}

export function summariseRegions(orders) {
  return Object.entries(groupBy(orders, 'region')).map(([region, rows]) => ({
    region,
    revenue: sumBy(rows, 'total'),
    average: mean(rows, (r) => r.total),
    p90: quantile(rows, 0.9, (r) => r.total),
    daily: Object.values(groupBy(rows, 'day')).map((day) => sumBy(day, 'total')),
  }));
}

export function writeReport(summaries) {
  return summaries
    .map(
      (s) =>
        `## ${s.region}\n\nRevenue **${formatMoney(s.revenue)}**, p90 _${formatMoney(s.p90)}_.\n\n| Day | Sales |\n|--|--|\n${s.daily
          .slice(0, 20)
          .map((value, day) => `| ${day} | ${formatMoney(value)} |`)
          .join('\n')}`,
    )
    .join('\n\n');
}

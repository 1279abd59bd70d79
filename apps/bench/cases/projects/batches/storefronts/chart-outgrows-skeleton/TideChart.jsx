import Chart from 'chart.js/auto';
import { useEffect, useRef } from 'react';

export function TideChart({ heights }) {
  const canvas = useRef();
  useEffect(() => {
    const data = {
      labels: heights.map((_, index) => `${index * 3}:00`),
      datasets: [{ label: 'Metres', data: heights }],
    };
    const chart = new Chart(canvas.current, {
      type: 'line',
      data,
      options: { animation: false, maintainAspectRatio: false },
    });
    return () => chart.destroy();
  }, [heights]);
  return (
    <div style={{ height: 550 }}>
      <canvas ref={canvas} />
    </div>
  );
}

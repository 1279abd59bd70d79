$.getJSON('/api/next-sailing', ({ time }) => $('#next').text(time));

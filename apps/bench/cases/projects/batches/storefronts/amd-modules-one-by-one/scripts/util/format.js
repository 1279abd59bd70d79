define([], () => (hour) => `${hour}:00`);

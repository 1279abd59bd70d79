define(['views/timetable'], (timetable) => ({ open: (name) => ({ timetable })[name].render() }));

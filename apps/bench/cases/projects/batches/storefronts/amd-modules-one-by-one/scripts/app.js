define(['router'], (router) => ({ start: () => router.open('timetable') }));

import { records } from '../../../common/data.js';

export default {
  builder: 'static',
  maps: false,
  page: {
    main: '<h1>Members</h1><table id="members"></table>',
    end: '<script src="/npm/jquery/dist/jquery.min.js"></script><script src="/npm/datatables.net/js/dataTables.min.js"></script><script src="/members.js"></script>',
  },
  routes: { '/api/members': { delay: 300, json: records(700) } },
  twin: {
    edits: [
      [
        'members.js',
        'for (const member of members) table.row.add(member).draw();',
        'table.rows.add(members).draw();',
      ],
    ],
  },
  truth: {
    question: 'The members page appears and then freezes. Why?',
    stack: 'jquery 3, DataTables 2, no source maps',
    cause: 'fillTable draws the DataTable again after each of 700 rows.',
    metric: 'tbt',
    evidence: ['dataTables', 'fillTable|members.js'],
    advice: 'once|batch|fewer',
    innocent: ['rum.js', '/api/members'],
    fix: 'Add all rows, then draw once.',
  },
};

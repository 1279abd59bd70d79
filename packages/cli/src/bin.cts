#!/usr/bin/env node
import bundle = require('./bundle.cjs');

bundle.run(bundle.compile());

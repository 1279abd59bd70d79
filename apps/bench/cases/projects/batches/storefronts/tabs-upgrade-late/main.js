if (document.querySelector('fare-tabs')) import('./fare-tabs.js');

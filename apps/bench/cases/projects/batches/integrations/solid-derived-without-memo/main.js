import { render } from 'solid-js/web';
import { VesselSearch } from './VesselSearch.js';

render(VesselSearch, document.getElementById('app'));

import { Component } from 'react';
import { createEpisodes } from '../episodes.js';

export default class Headline extends Component {
  state = { episodes: createEpisodes(14000) };

  mostRepeated() {
    const { episodes } = this.state;
    const counts = episodes.map((one) => episodes.filter((other) => other.title === one.title).length);
    return episodes[counts.indexOf(Math.max(...counts))];
  }

  render() {
    return <p className="lead">Tonight, once again: {this.mostRepeated().title}</p>;
  }
}

import { Component, type ReactNode } from 'react';

/** Shows `instead` if rendering its children throws, which would otherwise blank the whole page. */
export class Fallback extends Component<{ instead: ReactNode; children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    return this.state.failed ? this.props.instead : this.props.children;
  }
}

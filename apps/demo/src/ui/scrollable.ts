/** Props for a box that scrolls: Safari lets the keyboard into it only when told to. */
export const SCROLLABLE = { tabIndex: 0 };

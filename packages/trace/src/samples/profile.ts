import { floatList, intList, type NumberList } from '../columns.js';
import type { FrameTable } from '../slices/frames.js';

/** One recording of a thread's samples as its producer wrote it: a tree of nodes, and a node a sample. */
export class Profile {
  readonly nodeIds = intList();
  readonly nodeFrames = intList();
  /** Pairs of node ids: child, parent. */
  readonly links = intList();
  /** Triples: frame, line from 1, ticks. */
  readonly lineTicks = intList();
  /** By node. Used only where there are no samples. */
  readonly hitCounts = intList();

  readonly samples: NumberList<Int32Array>;
  /** In the file's clock and in the file's order, which is not always time order. */
  readonly times: NumberList<Float64Array>;
  /** From 1, and 0 where unknown. */
  readonly lines: NumberList<Int32Array>;
  readonly columns: NumberList<Int32Array>;
  /** When the last sample ends, if the file says. */
  end = Number.NaN;

  constructor(
    readonly frames: FrameTable,
    expectedSamples = 0,
  ) {
    this.samples = intList(expectedSamples);
    this.times = floatList(expectedSamples);
    this.lines = intList(expectedSamples);
    this.columns = intList(expectedSamples);
  }
}

/** Where a thread's samples are in the file. They are read on first use. */
export interface ProfileSource {
  /** Index into the event store's threads. */
  readonly thread: number;
  read(frames: FrameTable): Profile;
}

// The numbers that decide what time is blamed on and how bad it is. Times are microseconds.

/** Whom a share of a thread's time is charged to. */
export const BLAME = {
  /** A callee takes the blame from its caller with this much of the caller's time, and more than the caller keeps. */
  calleeShare: 0.3,
  /** In minified code with no map, only a callee with nearly all of the time does. */
  opaqueCalleeShare: 0.8,
  /** A module with this much of its own samples in one package is that package's. With less, a bundler joined several. */
  moduleShare: 0.8,
  /** In recursive code no callee leads, so a function far below takes the blame with this much of its own. */
  buriedShare: 0.25,
  /** No report has room for more functions. */
  mostFunctions: 8,
  /** Script this far under the least time is still looked at: the layout that it brings about may be large. */
  smallScriptShare: 1 / 8,
  /** A helper or a package is the cause with this much of an update. With less, the cause is the number of renders. */
  updateShare: 0.45,
  /** A function that a framework calls this often is rendered for each item of a list. */
  manyRenders: 15,
  /** A component with less of an update was only passed through. */
  componentShare: 0.02,
  /** A function on the way to the hot one explains the time if this much of it passes through. */
  pathShare: 0.5,
  /** With fewer of a function's samples, a line is not where its time goes. */
  hotLineShare: 0.3,
  /** Smaller parts of a cause are not worth their tokens. */
  partShare: 0.2,
  /** Hydrating is mostly ordinary rendering, so this little in its own functions shows it. */
  hydrationShare: 0.02,
  /** How many frames of some rendering work are traced back to a change. The others go with the nearest. */
  tracedFrames: 8,
  /** Work that follows this soon after a response or another task is taken to follow from it. */
  promptly: 12_000,
  /** A change to the page can explain what comes this long after it. */
  recently: 500_000,
};

/** When a mechanism is said to be at work. Shares are of the cause's time. */
export const MECHANISM = {
  /** A page animates a few things at once by design. This many come from a rule that matches too much. */
  manyTransitions: 200,
  /** A library, a wait or forced layout names the cause when it has most of the time. */
  mostShare: 0.5,
  /** Collecting is part of any script's cost. At this share, allocating less is the fix. */
  gcShare: 0.3,
  /** With this much in style, layout and paint, the script's own speed no longer matters. */
  renderingShare: 0.6,
  /** With less script than this, a large layout is not the cost of building its elements. */
  buildingShare: 0.1,
  /** A layout of this many objects has a list or a table in it. Lighthouse warns from 800 nodes. */
  manyElements: 1000,
  /** Samples merge calls that follow each other, so this many seen apart means a loop or a stream of events. */
  manyCalls: 5,
  /** A function of the user's that is seen this often in one task is called in a loop. */
  loopCalls: 15,
  /** A rule or a plugin with this much of a tool's time is worth turning off. */
  pluginShare: 0.3,
  /** Even a starved thread gets more of a CPU than this. Below it, the thread is blocked. */
  waitingCpuShare: 0.1,
};

/** The share of a cause's time that its fix takes away. Some work always stays: one layout, one page of a list. */
export const REMOVABLE = { all: 1, most: 0.9, half: 0.5, none: 0 };

/** When work that delays no vital is worth a finding, and when it is a problem. */
export const SYMPTOM = {
  /** Total Blocking Time is good up to here. */
  goodBlocking: 200_000,
  /** A cause with less of all long tasks' time is left out. */
  longTasksShare: 1 / 20,
  /** A cause with less of its own tasks' time did not make them long. */
  ownTasksShare: 1 / 5,
  /** A cause with less blocking time than this, beside the largest, is a note. */
  blockingShare: 1 / 3,
  /** Short tasks are worth a note from this time, this many, and this share of the stretch that they span. */
  smallTasks: { time: 250_000, count: 20, share: 0.08 },
  /**
   * They are a problem from this time and share. Work that answers the user is wanted, and may fill half of each
   * frame. A timer's work goes on unasked, and at a fifth, one input in five has to wait for it.
   */
  busySmallTasks: { time: 500_000, share: 0.5, timerShare: 0.2 },
  /** Short tasks and dropped frames are explained for their worst stretch of this length, and not for a whole long recording. */
  longestStretch: 20_000_000,
  /** An hour of a busy thread is no worse to sit through than ten seconds. */
  longestFelt: 10_000_000,
  /** A task that takes this much of a frame leaves too little for the browser to draw it. */
  frameShare: 0.75,
  /** One long task is a freeze, which other checks report. Jank is this many tasks that drop frames. */
  jankTasks: 8,
  /** A cause with less of those tasks' time is not why they drop frames. */
  jankShare: 1 / 4,
  /** Jank is a problem from this many dropped frames, and this share of those that they span. */
  jank: { frames: 20, share: 0.2 },
  /** A worker is worth a note from this time, and is a problem when one answer takes this long: it is where long work belongs. */
  worker: { time: 250_000, wait: 2_000_000 },
  /** A profile always has a hottest function. With less of the busy time, it is not worth a note. */
  profileShare: 1 / 12,
  /** It is a problem from this share of the busy time, this share of the recording, and this time. */
  hotCode: { share: 0.35, ofRecording: 0.1, time: 500_000 },
  /** Start-up is felt on each run, so loading is a problem from less. */
  slowLoading: 100_000,
  /** For ranking: what each symptom's time counts for beside that of a late paint. */
  weights: { smallTasks: 0.5, droppedFrames: 0.6, worker: 0.6 },
};

/** When a condition of the recording is worth a line. */
export const CONDITION = {
  /** Less time than this in the profiler or in extensions changes no conclusion. */
  noticeable: 100_000,
  /** Shorter tasks are too coarse a measure of CPU time. */
  measuredTask: 4000,
  /** The machine is busy when the median task, and all tasks together, had less of a CPU than this. */
  starvedCpuShare: 0.7,
  /** With fewer tasks or less time in them, a median says little. */
  starved: { tasks: 5, time: 300_000 },
};

/** What the graph takes for a link, and what a replay assumes. */
export const GRAPH = {
  /** Waiting for a frame or another process takes less idle time than this. A longer wait is unexplained. */
  handOver: 100_000,
  /** One frame at 60 Hz. */
  frame: 16_667,
  /** A shorter task holds nothing else up, so a replay needs it only where something waits for it. */
  leastRivalTask: 300,
  /** In a storm of tasks, the longest stand for the rest. */
  mostRivalTasks: 400,
  /** What starts this long after a paint on a fast machine can come before it on a slow one. */
  rivalMargin: 1_000_000,
  /** Bytes a second that any line is assumed to carry. A slower download is waiting for its server. */
  slowestLine: 50_000,
  /** A download that takes less than this is not called a stall, however few its bytes. */
  leastStall: 200_000,
  /** Chrome's limit of HTTP/1.1 connections to one host. */
  connections: 6,
  /** Chrome shows text in a fallback font after this long. */
  fontTimeout: 3_000_000,
  /** A smaller document holds no content to speak of, so a script must have made what was painted. */
  shellBytes: 3000,
  /** DevTools' "Slow 4G" with its 4x slower CPU, which stands for a mid-range phone. */
  slowPhone: { latency: 562_500, bytesPerSecond: 180_000, slowdown: 4 },
};

/** What the fixes of a wait are taken to achieve, and when one cause gives way to another. */
export const LOAD = {
  /** A server that answers from a cache takes about this long. DevTools aims at the same. */
  quickServer: 100_000,
  /** What AVIF typically reaches, as in DevTools' image insight. */
  bytesPerPixel: 1 / 6,
  /** What gzip leaves of typical code and data. */
  compressed: 0.3,
  /** What a file of each type weighs on the wire once it holds only what the first screen needs. */
  leanBytes: { Script: 80_000, Image: 60_000 } as Record<string, number>,
  leanOtherBytes: 25_000,
  /** A package that is less of a bundle does not explain its size. */
  leastPackageShare: 0.15,
  /** A cause that is this much of the one around it is the more exact answer. */
  mostOfIt: 2 / 3,
  /** Rendering in the browser is a design and not a slip, so a smaller part of it is already the better lead. */
  muchOfIt: 0.4,
  /** An earlier paint of this share of the size had already given the user the content. */
  sameContent: 0.6,
};

/** How the rectangles of a shift choose among its suspects. */
export const MOVER = {
  /** A font's swap, or one frame of an animation, seldom moves anything further. A script's change is likelier then. */
  smallMove: 120,
  /** How far off an image's height may be from the move that it caused: margins, and the text that it replaces. */
  roughly: 2,
  /** With no frames in the trace, how long before a shift its cause may lie. */
  recently: 500_000,
};

/** Which responses are explained, and how they rank. */
export const REQUEST = {
  /** A fix that saves less is not worth a finding. */
  noticeable: 350_000,
  /** A user who waits this much longer for data notices it. */
  slow: 800_000,
  /** A file that nothing waits for is told only from here. */
  slowFile: 1_500_000,
  /** No report has room for more. */
  mostExplained: 4,
  /** How many requests are traced back, in a recording that has thousands, and how far. */
  mostTraced: 40,
  /** What came earlier than this did not lead to a request. */
  furthest: 20_000_000,
  /** The trace does not show whether a user was waiting for a response, so it weighs less than a late paint. */
  weight: 0.7,
};

/** When a paint is explained, and how a projection ranks. */
export const PAINT = {
  /** How many of a recording's slowest loads are explained. */
  mostLoads: 6,
  /** What was measured comes before what would be, so a projected second counts for this much. */
  projectedWeight: 0.01,
};

/** When LCP has missed the content. */
export const HIDDEN = {
  /** A largest paint under this share of the viewport is not the page's content. */
  scrap: 0.02,
  /** Where the trace does not give the viewport. */
  typicalViewport: 1_000_000,
};

/** Which interactions are explained, and how they rank. */
export const INPUT = {
  /** A quicker answer feels instant. */
  noticeable: 100_000,
  /** The slowest are enough to show a cause that repeats. */
  mostInteractions: 6,
  /** Delay after a tap is felt more than the same delay in a load: the bar is 200 ms against 2,500. */
  weight: 3,
};

/** Which shifts are explained, and how they rank. */
export const SHIFT = {
  /** A fifth of what is still good. */
  noticeable: 0.02,
  /** An animation shifts on every frame, and the largest tell its story. */
  mostShifts: 60,
  /** Puts a CLS of 0.25, where poor begins, level with two seconds of a late paint. */
  weight: 8e6,
  /** How far a change is traced back. */
  mostSegments: 40,
};

import type { CDPSession } from 'puppeteer-core';

/** These stay open for as long as the page does, or hold nothing that it shows. */
const BACKGROUND_TYPES = new Set(['EventSource', 'Media', 'Ping', 'CSPViolationReport']);
/** A script that asks for one address more often than this is polling it. */
const MAX_REPEATS = 3;
/** Chrome never finishes a `fetch` that streams, or whose body the page does not read. */
const STALL_MS = 3000;

interface OpenRequest {
  url: string;
  session: CDPSession;
  loaderId: string;
  /** When a `fetch` last got headers or data. */
  lastHeard?: number;
}

/**
 * Follows the requests that the page is waiting for. Puppeteer's own network idle takes a request for finished
 * at its headers, which would cut off a large image, and does not see those of a service worker.
 */
export function watchRequests() {
  const open = new Map<string, OpenRequest>();
  const timesAsked = new Map<string, number>();
  let lastEnd = 0;

  const close = ({ requestId }: { requestId: string }) => {
    if (open.delete(requestId)) lastEnd = performance.now();
  };
  function forget(isGone: (request: OpenRequest) => boolean): void {
    for (const [id, request] of open) if (isGone(request)) open.delete(id);
  }
  function isPoll(call: string): boolean {
    // A timestamp is all that differs from one poll to the next.
    const address = call.replace(/\d{10,}/g, '');
    const count = (timesAsked.get(address) ?? 0) + 1;
    timesAsked.set(address, count);
    return count > MAX_REPEATS;
  }

  return {
    /** A frame's document starts in its parent's session and ends in its own, so all share one list. */
    follow(session: CDPSession): Promise<unknown> {
      session.on('Network.requestWillBeSent', ({ requestId, loaderId, request, type = 'Other' }) => {
        if (BACKGROUND_TYPES.has(type)) return;
        if (/^(Fetch|XHR)$/.test(type) && isPoll(`${request.url} ${request.postData}`)) return;
        open.set(requestId, { url: request.url, session, loaderId });
      });
      session.on('Network.responseReceived', ({ requestId, type }) => {
        const request = open.get(requestId);
        if (request && type === 'Fetch') request.lastHeard = performance.now();
      });
      session.on('Network.dataReceived', ({ requestId }) => {
        const request = open.get(requestId);
        if (request?.lastHeard) request.lastHeard = performance.now();
      });
      session.on('Network.loadingFinished', close).on('Network.loadingFailed', close);
      // Puppeteer's session keeps the bodies.
      return session.send('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0 });
    },
    /** Chrome reports no end for the requests of a document that has been left. */
    leaveAllBut: (loaderId: string) => forget((request) => request.loaderId !== loaderId),
    /** Stops waiting for what is open now. */
    giveUp: () => open.clear(),
    lastEnd: () => lastEnd,
    openUrls(): string[] {
      const now = performance.now();
      forget(({ session, lastHeard = now }) => session.detached || now - lastHeard > STALL_MS);
      return [...open.values()].map(({ url }) => url);
    },
  };
}

export type Requests = ReturnType<typeof watchRequests>;

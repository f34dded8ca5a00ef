import { releaseProxy, type Remote } from 'comlink';

/** Comlink keeps a worker until its proxy is collected, and the worker's handlers would keep the proxy for ever. */
export function dismiss<Hand>(worker: Worker, hand: Remote<Hand>): void {
  worker.onerror = null;
  hand[releaseProxy]();
  worker.terminate();
}

// The library, in a worker. The types here mirror those in `wasm/src`.

import address from '../wasm/target/wasm32-unknown-unknown/release/unflip_wasm.wasm?url';
import type { Description, Puzzle } from './puzzle';

export interface Solution {
  presses: number[];
  count: number;
  /** Equal to the count just when that is proven to be the fewest. */
  bound: number;
}

export interface Refutation {
  witness: number[];
  sums: [board: number, goal: number];
  suspects: [cell: number, state: number][];
}

export type Answer = Solution | Refutation;

export interface Standing {
  fraction: number;
  best: Solution | null;
}

interface Requests {
  presets(): string[];
  open(keys: Description): Puzzle;
  paste(text: string, notation: Description, puzzle: Puzzle): Puzzle;
  validate(puzzle: Puzzle): Puzzle;
  describe(puzzle: Puzzle): Description;
  export(puzzle: Puzzle): string;
  wire(puzzle: Puzzle): Puzzle;
  press(puzzle: Puzzle, move: number): Puzzle;
  solve(puzzle: Puzzle): Answer;
  generate(puzzle: Puzzle, par: number, seed: number): Puzzle;
}

type Message = { Ok: never } | { Err: string } | Standing;

/** Fetched and compiled once, so that a new worker starts at once, even offline. */
const library: Promise<WebAssembly.Module> = fetch(address)
  .then((response) => response.arrayBuffer())
  .then(WebAssembly.compile);

/** Answers requests in order. */
export class Engine {
  private worker = this.spawn();
  private pending: PromiseHandlers[] = [];

  constructor(private onProgress?: (standing: Standing) => void) {}

  ask<K extends keyof Requests>(name: K, ...args: Parameters<Requests[K]>): Promise<ReturnType<Requests[K]>> {
    const { worker } = this;
    return new Promise((resolve, reject) => {
      this.pending.push({ resolve, reject });
      library.then(() => worker.postMessage(JSON.stringify({ [name]: args })), reject);
    });
  }

  /** Ends the work in hand, whose promises then never settle. */
  stop(): void {
    if (this.pending.length === 0) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.pending = [];
    this.worker = this.spawn();
  }

  private spawn(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url));
    void library.then((module) => worker.postMessage(module));
    worker.onmessage = ({ data }: MessageEvent<string>) => {
      const message: Message = JSON.parse(data);
      if ('Ok' in message) this.pending.shift()?.resolve(message.Ok);
      else if ('Err' in message) this.pending.shift()?.reject(new Error(message.Err));
      else this.onProgress?.(message);
    };
    return worker;
  }
}

interface PromiseHandlers {
  resolve(reply: never): void;
  reject(error: Error): void;
}

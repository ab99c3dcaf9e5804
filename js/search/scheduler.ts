// Shares the worker among all running searches, a slice at a time, and reports on each.

import { TimedSearch } from "#bindings";
import { isRefusal } from "../refusal.js";
import type { Reply, Start } from "./protocol.js";

/** How long one search runs before messages and the others get their turn. */
const SLICE_MS = 5;

/** How often a search that has not improved reports its node count. */
const HEARTBEAT_MS = 200;

/** More than a worker takes to start. */
const LONGEST_START_MS = 10_000;

interface Job {
  readonly id: number;
  readonly search: TimedSearch;
  readonly wantsProgress: boolean;
  /** What was last reported, and when. */
  reported?: { length: number; lowerBound: number; at: number };
}

/** A wait that began long before this thread did can only come from a faked or reset clock. */
function waitedSince(calledAt: number): number {
  const waited = Date.now() - calledAt;
  return waited > 0 && waited < performance.now() + LONGEST_START_MS ? waited : 0;
}

/** Runs searches round-robin. */
export class Scheduler {
  /** In the order of their turns. */
  private readonly jobs = new Map<number, Job>();
  private turnPending = false;

  /** `defer` must run its task once the messages that are waiting have been handled. */
  constructor(
    private readonly send: (reply: Reply) => void,
    private readonly defer: (task: () => void) => void,
  ) {}

  /** Finds a first answer, and queues the search for more. */
  start({ id, problem, timeLimit, calledAt, wantsProgress }: Start): void {
    try {
      const search = new TimedSearch(problem, timeLimit, waitedSince(calledAt));
      this.requeue({ id, search, wantsProgress });
    } catch (thrown) {
      if (!isRefusal(thrown)) throw thrown;
      this.send({ kind: "refused", id, refusal: thrown });
    }
    this.planTurn();
  }

  /** Drops a search, unless it has already ended. */
  cancel(id: number): void {
    this.jobs.get(id)?.search.free();
    this.jobs.delete(id);
  }

  private planTurn(): void {
    if (this.turnPending || this.jobs.size === 0) return;
    this.turnPending = true;
    this.defer(() => {
      this.turnPending = false;
      this.takeTurn();
      this.planTurn();
    });
  }

  /** Searches that are out of time go first, so that a long queue does not make them late. */
  private takeTurn(): void {
    const [next] = this.jobs.values();
    const overdue = [...this.jobs.values()].filter((job) => job.search.overdue);
    for (const job of overdue.length > 0 || !next ? overdue : [next]) {
      if (job.search.run(SLICE_MS)) this.requeue(job);
      else this.finish(job);
    }
  }

  private requeue(job: Job): void {
    this.reportProgress(job);
    this.jobs.delete(job.id);
    this.jobs.set(job.id, job);
  }

  private finish(job: Job): void {
    const { id, search } = job;
    this.reportProgress(job);
    // An answer may have given way to another as long that comes earlier in the order.
    const moves = search.moves();
    this.send({ kind: "done", id, moves, lowerBound: search.lowerBound, nodes: search.nodes });
    this.cancel(id);
  }

  private reportProgress(job: Job): void {
    if (!job.wantsProgress) return;
    const { id, search, reported } = job;
    const { length, lowerBound, nodes } = search;
    const at = performance.now();
    const sameLength = length === reported?.length;
    if (sameLength && lowerBound === reported.lowerBound && at < reported.at + HEARTBEAT_MS) return;
    job.reported = { length, lowerBound, at };
    const moves = sameLength ? undefined : search.moves();
    this.send({ kind: "progress", id, moves, lowerBound, nodes });
  }
}

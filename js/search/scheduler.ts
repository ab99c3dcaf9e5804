// Shares a worker among the calls that it was given, a slice at a time, and reports on each.

import type { Engine } from "../engine.js";
import { PuzzleError } from "../error.js";
import { Job } from "./job.js";
import type { Reply, Start } from "./protocol.js";

/** How long one call runs before messages and the others get their turn. */
const SLICE_MS = 5;

/** How often a call that has not improved reports its node count. */
const HEARTBEAT_MS = 200;

interface Task extends Start {
  /** Made at its first turn, so that a call which is cancelled before then costs nothing. */
  job?: Job;
  lingers?: boolean;
  /** What was last reported, and when. */
  reported?: { cost: number; lowerBound: number; at: number };
}

/** Runs calls round-robin. */
export class Scheduler {
  /** In the order of their turns. */
  private readonly tasks = new Map<number, Task>();
  private turnPending = false;

  /** `defer` must run its work once the messages that are waiting have been handled. */
  constructor(
    private readonly engine: Engine,
    private readonly send: (reply: Reply) => void,
    private readonly defer: (work: () => void) => void,
  ) {}

  /** Queues a call. */
  start(start: Start): void {
    this.tasks.set(start.id, start);
    this.planTurn();
  }

  /** Drops a call, unless it has already ended. */
  cancel(id: number): void {
    this.tasks.get(id)?.job?.forget();
    this.tasks.delete(id);
  }

  private planTurn(): void {
    if (this.turnPending || this.tasks.size === 0) return;
    this.turnPending = true;
    this.defer(() => {
      this.turnPending = false;
      this.takeTurn();
      this.planTurn();
    });
  }

  /** Calls that are out of time go first, and then new ones, so that a queue makes neither late. */
  private takeTurn(): void {
    const tasks = [...this.tasks.values()];
    const task =
      tasks.find(({ job }) => job?.isOverdue) ?? tasks.find(({ job }) => !job) ?? tasks[0];
    if (!task) return;
    const { generation } = this.engine;
    try {
      if (!this.work(task)) this.cancel(task.id);
      else if (this.tasks.delete(task.id)) this.tasks.set(task.id, task);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      const refusal = { code: error.code, message: error.message, swap: error.swap };
      // If memory ran out, every job went with the instance.
      const hasFailed = generation !== this.engine.generation;
      for (const { id } of tasks.filter((other) => other === task || (hasFailed && other.job))) {
        this.send({ kind: "refused", id, refusal });
        if (hasFailed) this.tasks.delete(id);
        else this.cancel(id);
      }
    }
  }

  /** Gives a call a slice, and tells whether it has more to do. */
  private work(task: Task): boolean {
    const { id, game } = task;
    if (!task.job) {
      task.job = new Job(this.engine, task);
      this.reportProgress(task, task.job);
    }
    const { job } = task;
    const hasMore = job.run(SLICE_MS);
    this.reportProgress(task, job);
    if (!hasMore) {
      // An answer may have given way to another of the same cost that comes earlier in the order.
      const [moves, findings] = [job.moves(), game === undefined ? undefined : job.findings()];
      this.send({ kind: "done", id, moves, ...job.standing, findings });
    } else if (!task.lingers && job.lingers) {
      task.lingers = true;
      this.send({ kind: "lingers", id });
    }
    return hasMore;
  }

  private reportProgress(task: Task, job: Job): void {
    if (!task.wantsProgress) return;
    const { id, reported } = task;
    const { cost, lowerBound, nodes } = job.standing;
    const at = performance.now();
    const sameCost = cost === reported?.cost;
    if (sameCost && lowerBound === reported.lowerBound && at < reported.at + HEARTBEAT_MS) return;
    task.reported = { cost, lowerBound, at };
    const moves = sameCost ? undefined : job.moves();
    this.send({ kind: "progress", id, moves, cost, lowerBound, nodes });
  }
}

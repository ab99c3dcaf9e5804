// Shares a worker among the calls that it was given, a slice at a time, and reports on each.

import { Job, type Report } from "#solver";
import type { Engine } from "../engine.js";
import { PuzzleError } from "../error.js";
import { DEFAULT_LIMIT_MS, type Reply, SLICE_MS, type Start } from "./protocol.js";
import { type Defer, Turns } from "./turns.js";

/** How long a search goes on alone. A light scramble is proven by then, and troubles no one. */
const ALONE_MS = 20;

/** More than a worker takes to start. */
const LONGEST_START_MS = 10_000;

interface Task extends Start {
  /** Made at its first turn, so that a call which is cancelled before then costs nothing. */
  job?: Job;
  lingers?: boolean;
  hasAskedForHelp?: boolean;
}

/** Runs calls round-robin. */
export class Scheduler {
  private readonly turns: Turns<Task>;

  constructor(
    private readonly engine: Engine,
    private readonly send: (reply: Reply) => void,
    defer: Defer,
  ) {
    this.turns = new Turns<Task>(defer, (tasks) => this.takeTurn(tasks));
  }

  /** Queues a call. */
  start(start: Start): void {
    this.turns.toBack(start);
  }

  /** Drops a call, unless it has already ended. */
  cancel(id: number): void {
    const job = this.turns.remove(id)?.job;
    if (job) this.engine.call(() => job.free());
  }

  /** Calls that are out of time go first, and then new ones, so that a queue makes neither late. */
  private takeTurn(tasks: [Task, ...Task[]]): void {
    const isOverdue = ({ job }: Task) => job && job.elapsed >= job.limit;
    const task = tasks.find(isOverdue) ?? tasks.find(({ job }) => !job) ?? tasks[0];
    const { generation } = this.engine;
    try {
      if (this.engine.call(() => this.work(task))) this.turns.toBack(task);
      else this.cancel(task.id);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      const refusal = { code: error.code, message: error.message, swap: error.swap };
      // If memory ran out, every job went with the instance.
      const hasFailed = generation !== this.engine.generation;
      for (const { id } of tasks.filter((other) => other === task || (hasFailed && other.job))) {
        this.send({ kind: "refused", id, refusal });
        if (hasFailed) this.turns.remove(id);
        else this.cancel(id);
      }
    }
  }

  /** Gives a call a slice, and tells whether it has more to do. */
  private work(task: Task): boolean {
    const { id, question, brief, calledAt, wantsProgress } = task;
    task.job ??= new Job(...question, brief, waitedSince(calledAt), DEFAULT_LIMIT_MS);
    const onProgress = (report: Report) => this.send({ kind: "progress", id, report });
    const report = task.job.run(SLICE_MS, wantsProgress ? onProgress : undefined);
    const { elapsed, limit, canBeHelped } = task.job;
    // A call that gave no limit keeps to one worker, so it does as well in a crowd as alone.
    const isTimed = Number.isFinite(brief.timeLimit);
    if (report) this.send({ kind: "done", id, report });
    else if (!task.hasAskedForHelp && elapsed > ALONE_MS && isTimed && canBeHelped) {
      task.hasAskedForHelp = true;
      this.send({ kind: "wants-help", id, timeLeft: limit - elapsed });
    } else if (!task.lingers && Math.min(elapsed, limit) > DEFAULT_LIMIT_MS) {
      task.lingers = true;
      this.send({ kind: "lingers", id });
    }
    return !report;
  }
}

/** A wait that began long before this thread did can only come from a faked or reset clock. */
function waitedSince(calledAt: number): number {
  const waited = Date.now() - calledAt;
  return waited > 0 && waited < performance.now() + LONGEST_START_MS ? waited : 0;
}

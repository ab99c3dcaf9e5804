// The caller's side of `search` and `review`: gives each call to a worker, and matches the replies.
//
// A call takes the first idle worker, so a lone caller always meets the one that has its tables.
// When all are busy, a call with a time limit shares one at once, since its clock is running. A call
// without one waits for a worker of its own, but not behind calls that may never end.

import type { Findings } from "#solver";
import { PuzzleError } from "../error.js";
import type { Question } from "../options.js";
import { compiled } from "../solver.js";
import type { SearchOptions, Solution } from "../types.js";
import { onAbort } from "./abort.js";
import { DEFAULT_LIMIT_MS, type Reply, type Start } from "./protocol.js";
import { cores, startThread, type Thread } from "./thread.js";

/** Each may take 512 MiB, of which 128 are for tables. */
const MAX_WORKERS = 4;

/** How long a worker other than the first keeps its memory while it has nothing to do. */
const IDLE_MS = 5000;

/** What a call ends with. Only a review has findings. */
export interface Outcome {
  best: Solution;
  findings: Findings | undefined;
}

interface Call {
  readonly start: Start;
  resolve(outcome: Outcome): void;
  reject(reason: unknown): void;
  onProgress: SearchOptions["onProgress"];
  stopListening: (() => void) | undefined;
  /** Whether it should end within the default limit, and so is worth waiting for. */
  isBrief: boolean;
  member?: Member;
  /** The last moves that were reported. */
  moves: string;
}

/** A worker of the pool, and the calls that it runs. */
interface Member {
  readonly thread: Thread;
  readonly calls: Map<number, Call>;
  retirement?: ReturnType<typeof setTimeout>;
}

let members: Member[] = [];
/** The calls that no worker has yet, oldest first: those with a time limit, and those without. */
const timed = new Set<Call>();
const untimed = new Set<Call>();
let lastId = 0;

/** Runs a search, or the review of a `game`, whose options have been checked. */
export function runInWorker(
  question: Question,
  game: string | undefined,
  { timeLimit, signal, onProgress }: SearchOptions,
): Promise<Outcome> {
  const [id, calledAt, wantsProgress] = [++lastId, Date.now(), !!onProgress];
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw signal.reason;
    const call: Call = {
      start: { kind: "start", id, question, game, timeLimit, calledAt, wantsProgress },
      resolve,
      reject,
      onProgress,
      stopListening: signal && onAbort(signal, () => cancel(call, signal.reason)),
      isBrief: (timeLimit ?? 0) <= DEFAULT_LIMIT_MS,
      moves: "",
    };
    (timeLimit === undefined ? untimed : timed).add(call);
    // A caller who aborts in the same breath then troubles no worker.
    if (signal) dispatchSoon();
    else dispatch();
  });
}

function dispatchSoon(): void {
  Promise.resolve().then(dispatch);
}

/** Gives the waiting calls to workers, as far as that goes. */
function dispatch(): void {
  for (const waiting of [timed, untimed]) {
    for (const call of waiting) {
      try {
        const member = memberFor(waiting === timed);
        if (!member) break;
        waiting.delete(call);
        assign(call, member);
      } catch (error) {
        end(call).reject(error);
      }
    }
  }
}

function memberFor(isTimed: boolean): Member | undefined {
  const idle = members.find(({ calls }) => calls.size === 0);
  if (idle) return idle;
  if (members.length < Math.min(Math.max(cores(), 1), MAX_WORKERS)) return recruit();
  const isOpen = ({ calls }: Member) =>
    isTimed || ![...calls.values()].some((call) => call.isBrief);
  return members.filter(isOpen).sort((one, other) => one.calls.size - other.calls.size)[0];
}

function recruit(): Member {
  const module = compiled();
  const thread = startThread({
    receive: (reply) => receive(member.calls.get(reply.id), reply),
    died(error) {
      dismiss(member);
      for (const call of member.calls.values()) end(call).reject(error);
    },
  });
  const member: Member = { thread, calls: new Map() };
  members.push(member);
  thread.send({ kind: "load", module });
  return member;
}

function dismiss(member: Member): void {
  members = members.filter((other) => other !== member);
}

function assign(call: Call, member: Member): void {
  clearTimeout(member.retirement);
  call.member = member;
  member.calls.set(call.start.id, call);
  member.thread.setBusy(true);
  member.thread.send(call.start);
}

function receive(call: Call | undefined, reply: Reply): void {
  if (!call) return;
  if (reply.kind === "lingers") {
    call.isBrief = false;
    dispatch();
  } else if (reply.kind === "refused") {
    const { code, message, swap } = reply.refusal;
    end(call).reject(new PuzzleError(code, message, swap));
  } else {
    const { moves = call.moves, cost, lowerBound, nodes, findings } = reply.report;
    const best = { moves, cost, shortest: lowerBound === cost, lowerBound, nodes };
    call.moves = moves;
    try {
      if (reply.kind === "done") end(call).resolve({ best, findings });
      else call.onProgress?.call(undefined, best);
    } catch (error) {
      cancel(call, error);
    }
  }
}

function cancel(call: Call, reason: unknown): void {
  call.member?.thread.send({ kind: "cancel", id: call.start.id });
  end(call).reject(reason);
}

/** Forgets a call, and gives it back to be settled. */
function end(call: Call): Call {
  const { member } = call;
  call.stopListening?.();
  timed.delete(call);
  untimed.delete(call);
  if (member?.calls.delete(call.start.id)) {
    if (member.calls.size === 0) rest(member);
    // Not at once: the calls that wait may be about to hear the same signal.
    dispatchSoon();
  }
  return call;
}

function rest(member: Member): void {
  member.thread.setBusy(false);
  if (members.indexOf(member) < 1) return;
  member.retirement = setTimeout(() => {
    dismiss(member);
    member.thread.stop();
  }, IDLE_MS);
  // In a browser it is a number.
  member.retirement.unref?.();
}

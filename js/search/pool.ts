// The caller's side of `search` and `review`: gives each call to a worker, and matches the replies.
//
// A call takes the first idle worker, so a lone caller always meets the one that has its tables.
// When all are busy, a call with a time limit shares one at once, since its clock is running. A call
// without one waits for a worker of its own, but not behind calls that may never end.
//
// Workers that are left idle help a timed search, each with a beam of its own in another view of the
// board. A helper is a call like any other, except that it gives way to every other.

import type { Brief, Findings, Report } from "#solver";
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

/** With less time left, a helper would not make up for its late start. */
const LEAST_HELP_MS = 100;

/** A helper ends this much before the call that it helps, so that its last answer is heard. */
const HELPER_LEAD_MS = 15;

/** What a call ends with. Only a review has findings. */
export interface Outcome {
  best: Solution;
  findings: Findings | undefined;
}

interface Call {
  readonly start: Start;
  resolve(outcome: Outcome): void;
  reject(reason: unknown): void;
  onProgress?: SearchOptions["onProgress"];
  stopListening?: (() => void) | undefined;
  /** Whether it should end within the default limit, and so is worth waiting for. */
  isBrief: boolean;
  member?: Member;
  /** The best that it or its helpers have reported. */
  best?: Solution;
  /** The call that it helps. */
  helped?: Call;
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
const helpers = new Set<Call>();
let lastId = 0;

/** Runs a search or a review, whose options have been checked. */
export function runInWorker(
  question: Question,
  brief: Brief,
  { signal, onProgress }: SearchOptions,
): Promise<Outcome> {
  const [id, calledAt, wantsProgress] = [++lastId, Date.now(), !!onProgress];
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw signal.reason;
    const call: Call = {
      start: { kind: "start", id, question, brief, calledAt, wantsProgress },
      resolve,
      reject,
      onProgress,
      stopListening: signal && onAbort(signal, () => cancel(call, signal.reason)),
      isBrief: (brief.timeLimit ?? 0) <= DEFAULT_LIMIT_MS,
    };
    (brief.timeLimit === undefined ? untimed : timed).add(call);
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

function idleMember(): Member | undefined {
  const idle = members.find(({ calls }) => calls.size === 0);
  if (idle) return idle;
  return members.length < Math.min(Math.max(cores(), 1), MAX_WORKERS) ? recruit() : undefined;
}

function memberFor(isTimed: boolean): Member | undefined {
  const idle = idleMember();
  if (idle) return idle;
  const [helper] = helpers;
  if (helper) {
    cancel(helper, undefined);
    return helper.member;
  }
  const isOpen = ({ calls }: Member) =>
    isTimed || ![...calls.values()].some((call) => call.isBrief);
  return members.filter(isOpen).sort((one, other) => one.calls.size - other.calls.size)[0];
}

function recruit(): Member {
  const module = compiled();
  const thread = startThread<Reply>({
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
  } else if (reply.kind === "wants-help") {
    try {
      if (reply.timeLeft >= LEAST_HELP_MS) help(call, reply.timeLeft - HELPER_LEAD_MS);
    } catch {
      // The search does without a worker that cannot be started.
    }
  } else if (reply.kind === "refused") {
    const { code, message, swap } = reply.refusal;
    end(call).reject(new PuzzleError(code, message, swap));
  } else if (call.helped) {
    if (reply.kind === "done") end(call);
    hearHelper(call.helped, reply.report);
  } else {
    const best = merged(call.best, reply.report);
    call.best = best;
    if (reply.kind === "done") end(call).resolve({ best, findings: reply.report.findings });
    else tellProgress(call, best);
  }
}

/** A report as a solution, with the answer that was known unless the report's is as cheap. */
function merged(known: Solution | undefined, report: Report): Solution {
  const isNew = report.moves !== undefined && report.cost <= (known?.cost ?? Infinity);
  const { moves = "", cost } = isNew || !known ? report : known;
  const { lowerBound, nodes } = report;
  return { moves, cost, shortest: lowerBound === cost, lowerBound, nodes };
}

/** The bound and the nodes stay the call's own. Unless it wants progress, it has yet to report any. */
function hearHelper(call: Call, report: Report): void {
  const { cost = Infinity, lowerBound = 0, nodes = 0 } = call.best ?? {};
  if (report.cost >= cost) return;
  const hasReported = call.best !== undefined;
  call.best = merged(undefined, { ...report, lowerBound, nodes });
  if (hasReported) tellProgress(call, call.best);
}

function tellProgress(call: Call, best: Solution): void {
  try {
    call.onProgress?.call(undefined, { ...best });
  } catch (error) {
    cancel(call, error);
  }
}

/** Gives a call a helper on each worker that is idle. */
function help(helped: Call, timeLimit: number): void {
  for (let view = 0, member = idleMember(); member; view++, member = idleMember()) {
    const brief = { ...helped.start.brief, timeLimit, view };
    const start = {
      ...helped.start,
      id: ++lastId,
      brief,
      calledAt: Date.now(),
      wantsProgress: true,
    };
    const helper = { start, helped, resolve() {}, reject() {}, isBrief: false };
    helpers.add(helper);
    assign(helper, member);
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
  helpers.delete(call);
  for (const helper of helpers) if (helper.helped === call) cancel(helper, undefined);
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

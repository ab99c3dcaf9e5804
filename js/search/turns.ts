// The calls that a worker has been given, which take turns between its messages.

/** Runs its work once the messages that are waiting have been handled. */
export type Defer = (work: () => void) => void;

/** A line of tasks. As long as it has any, it calls `takeTurn` with them, in their order. */
export class Turns<Task extends { id: number }> {
  private readonly tasks = new Map<number, Task>();
  private isPlanned = false;

  constructor(
    private readonly defer: Defer,
    private readonly takeTurn: (tasks: [Task, ...Task[]]) => void,
  ) {}

  /** Puts a task at the back, whether or not it was in the line. */
  toBack(task: Task): void {
    this.tasks.delete(task.id);
    this.tasks.set(task.id, task);
    this.plan();
  }

  /** Takes a task out of the line, and gives it back if it was there. */
  remove(id: number): Task | undefined {
    const task = this.tasks.get(id);
    this.tasks.delete(id);
    return task;
  }

  private plan(): void {
    if (this.isPlanned || this.tasks.size === 0) return;
    this.isPlanned = true;
    this.defer(() => {
      this.isPlanned = false;
      const [first, ...others] = this.tasks.values();
      if (first) this.takeTurn([first, ...others]);
      this.plan();
    });
  }
}

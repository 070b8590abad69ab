import { setImmediate } from "node:timers/promises";
import { type Drafted, runTask, type Task } from "./task.ts";
import type { TaskWorker } from "./worker.ts";

/**
 * Runs tasks on this thread from the first on, and on the workers from the last back, until the two
 * meet. A worker that is still starting gets none, so it delays nothing.
 */
export async function shareOut(
  tasks: Task[],
  workers: TaskWorker[],
): Promise<Drafted[]> {
  const results: (Drafted | Promise<Drafted>)[] = [];
  for (let front = 0, back = tasks.length; front < back; front++) {
    // A second task keeps a worker busy while this thread is, but would lengthen the last round.
    for (const depth of [1, 2]) {
      for (const worker of workers) {
        const spare = back - front - (depth === 1 ? 1 : workers.length + 1);
        if (!worker.ready || worker.load >= depth || spare <= 0) continue;
        const result = results[--back] = worker.run(tasks[back]);
        // A failure is reported below, once this thread is free.
        result.catch(() => {});
      }
    }
    results[front] = runTask(tasks[front]);
    await setImmediate();
  }
  return Promise.all(results);
}

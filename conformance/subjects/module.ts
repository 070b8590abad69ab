import { PROTOCOL, type Request, type SubjectModule } from "./protocol.ts";
import { describe, parseHello, readReply, type Subject } from "./subject.ts";

/** Answers one request of the protocol with a module's functions. */
export async function answerWith(module: SubjectModule, request: Request): Promise<unknown> {
  try {
    if (request.op !== "hello") return await module[request.op]!(request as never);
    const ops = (["extract", "cell", "intersect"] as const).filter((op) => module[op]);
    return { protocol: PROTOCOL, name: "module", ops, ...await module.hello?.() };
  } catch (thrown) {
    return { error: describe(thrown) };
  }
}

/** A subject whose functions are called on this thread, so nothing can stop one that hangs. */
export function moduleSubject(module: SubjectModule): Subject {
  return {
    start: async () => ({
      hello: parseHello(await answerWith(module, { op: "hello", protocol: PROTOCOL })),
      ask: async (request, parse) => readReply(await answerWith(module, request), parse),
    }),
  };
}

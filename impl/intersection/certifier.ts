import type { Curve, IntersectionResult, UnresolvedResult } from "../../spec/intersection/types.ts";
import { BoxJudge } from "./judge.ts";
import { Ledger } from "./ledger.ts";
import { UnresolvedBoxes } from "./leftovers.ts";
import { allocate } from "./memory.ts";
import { MAX_DEPTH, type Settings } from "./options.ts";
import { Prover } from "./prover.ts";
import { Search } from "./search.ts";
import { Pair, Shape } from "./shape.ts";
import { readCurve } from "./validate.ts";

/** With every range below this, no difference of parameters overflows. */
const WIDEST_RANGE = 2 ** 1000;

/** All the working memory of a query, which the next query uses again. */
export class Certifier {
  /** Room for a surface that was not prepared. */
  readonly surface = new Shape();
  private readonly pair = new Pair(new Shape(), this.surface);
  private readonly domain = allocate(6);
  private readonly unresolved = new UnresolvedBoxes();
  private readonly search = new Search(MAX_DEPTH, this.unresolved);
  private readonly ledger = new Ledger(this.pair);
  private readonly prover = new Prover(this.pair, this.search, this.ledger);
  private readonly judge = new BoxJudge(this.pair, this.search, this.ledger, this.prover);

  /** About how many numbers it has room for. */
  size(): number {
    return this.surface.size() + this.pair.curve.size() + this.ledger.size();
  }

  readCurve(curve: Curve): void {
    readCurve(curve, this.pair.curve.spline);
    this.pair.curve.reset();
  }

  /** Intersects the curve last read with a surface. */
  intersect(surface: Shape, settings: Settings): IntersectionResult {
    const { pair, domain, search, prover, unresolved } = this;
    pair.useSurface(surface);
    this.ledger.reset();
    this.judge.contacts.reset();
    prover.tolerance.given = settings.tolerance;
    const roots = prover.roots = [] as IntersectionResult["roots"];
    unresolved.boxes = [];
    let isSafe = true;
    for (let i = 0; i < 3; i++) {
      const { start, end } = pair.axes[i];
      domain[2 * i] = start;
      domain[2 * i + 1] = end;
      if (!(end - start < WIDEST_RANGE)) isSafe = false;
    }
    search.run(domain, settings.maxNodes, settings.maxDepth, isSafe ? this.judge : UNSAFE);
    if (roots.length > 1) roots.sort((a, b) => a.t[0] - b.t[0]);
    const { nodes } = search;
    const result: IntersectionResult = search.isComplete()
      ? { status: "complete", nodes, roots, unresolved: [] }
      : {
        status: "unresolved",
        nodes,
        roots,
        unresolved: unresolved.merged(pair.axes) as UnresolvedResult["unresolved"],
      };
    pair.useSurface(this.surface);
    return result;
  }
}

const UNSAFE = { axis: 0, cut: 0, verdict: () => "precision" as const };

/**
 * A refusal that the caller can act on: bad input, a bad option or a stated limit. Any other error
 * is a fault in geocert.
 *
 * ```ts
 * import { extractIsosurface, GeocertError } from "geocert";
 *
 * try {
 *   extractIsosurface({ size: [2, 2, 2], values: new Float32Array(7) }, { below: 0 });
 * } catch (error) {
 *   if (error instanceof GeocertError) console.log(error.code, error.message);
 * }
 * ```
 */
export class GeocertError extends Error {
  override readonly name = "GeocertError";

  /** @param code A stable name for the cause, such as `BudgetExceeded`. */
  constructor(readonly code: string, message: string, options?: ErrorOptions) {
    super(message, options);
  }
}

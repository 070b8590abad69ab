// Rewrites a grid's values for a subject that takes only bytes, or only one isovalue.
import type { Hello } from "../../subjects/protocol.ts";
import { ORDINARY_RATIO, type SampleGrid } from "./grids.ts";

/** The same signs and ties in samples that the subject takes, or nothing if it can never meet them. */
export function fitValues(
  grid: SampleGrid,
  { samples, iso: fixed }: Hello,
): SampleGrid | undefined {
  if (samples !== "u8" && (fixed === undefined || fixed === grid.iso)) return grid;
  const offsets = Array.from(grid.values, (value) => value - grid.iso);
  const iso = fixed ?? 128 + Math.trunc(grid.iso) % 32;
  const moved = samples === "u8" ? toBytes(offsets, iso) : offsets.map((offset) => iso + offset);
  const values = Float32Array.from(moved);
  const same = offsets.every((offset, i) =>
    Object.is(Math.sign(offset) + 0, Math.sign(values[i] - iso) + 0) &&
    (samples !== "u8" || Number.isFinite(offset))
  );
  return same ? { size: grid.size, values, iso } : undefined;
}

function toBytes(offsets: number[], iso: number): number[] {
  const largest = offsets.reduce((most, offset) => Math.max(most, Math.abs(offset)), 0);
  const above = Math.floor(iso) + 1, below = Math.ceil(iso) - 1;
  // No byte is nearer to the isovalue than these, so within this reach the samples stay ordinary.
  const reach = ORDINARY_RATIO * Math.min(above - iso, iso - below);
  return offsets.map((offset) => {
    const byte = Math.round(iso + (offset && offset / largest * reach));
    const sided = offset > 0 ? Math.max(byte, above) : offset < 0 ? Math.min(byte, below) : byte;
    return Math.min(Math.max(sided, 0), 255);
  });
}

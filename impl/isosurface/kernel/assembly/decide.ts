// Chooses the row of a cell whose signs alone do not settle it.
import { filteredLink, UNDECIDED } from "../../trilinear/assembly/link";
import { FIRST_ROW, LINKED_ROWS, MAY_TUNNEL, QUESTIONS, ROW_BYTES } from "../layout";
import { filteredJoin, UNSURE } from "./face-filter";
import { exactJoin, exactLink } from "./host";
import { cornerValue, gatherCorners } from "./samples";
import { iso, side, table } from "./settings";

/** The address of a row. A loop passes `first`, to read the table's address only once. */
export function rowAt(row: i32, first: usize = table + FIRST_ROW): usize {
  return first + row * ROW_BYTES;
}

export function decideRow(point: i32, caseIndex: i32): i32 {
  gatherCorners(point);
  let mask = 0;
  for (let rest = i32(load<u8>(rowAt(caseIndex), QUESTIONS)) & 63; rest; rest &= rest - 1) {
    const face = ctz<i32>(rest);
    mask |= joinsFace(point, caseIndex, face) << face;
  }
  const row = i32(load<u16>(table + 2 * (64 * caseIndex + mask)));
  if (!(load<u8>(rowAt(row), QUESTIONS) & MAY_TUNNEL)) return row;
  return load<u16>(rowAt(row) + 2 * findLink(point), LINKED_ROWS);
}

function joinsFace(point: i32, caseIndex: i32, face: i32): i32 {
  const axis = face >> 1, first = (face & 1) << axis;
  const diagonal = 7 ^ 1 << axis, step = diagonal & -diagonal;
  const inside = select(first, first ^ step, caseIndex >> first & 1), outside = inside ^ step;
  const answer = filteredJoin(
    distance(inside),
    distance(inside ^ diagonal),
    distance(outside),
    distance(outside ^ diagonal),
  );
  if (answer != UNSURE) return answer;
  return exactJoin(point, inside, inside ^ diagonal, outside, outside ^ diagonal);
}

function findLink(point: i32): i32 {
  const link = filteredLink(
    side * distance(0),
    side * distance(1),
    side * distance(2),
    side * distance(3),
    side * distance(4),
    side * distance(5),
    side * distance(6),
    side * distance(7),
  );
  return link == UNDECIDED ? exactLink(point) : link;
}

function distance(corner: i32): f64 {
  return cornerValue(corner) - iso;
}

export { cellTriangles } from "./table.ts";

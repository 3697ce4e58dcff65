// Arrows that show a move on the table, as SVG.

/** A gently curved arrow between two points. `size` is the length of its barbs. */
export function arrow(className, [x1, y1], [x2, y2], size) {
  // The curve bends towards a point beside the middle of the straight line.
  const [bendX, bendY] = [(x1 + x2) / 2 + (y2 - y1) * 0.14, (y1 + y2) / 2 - (x2 - x1) * 0.14];
  const back = Math.atan2(bendY - y2, bendX - x2);
  const barb = (turn) =>
    `${x2 + size * Math.cos(back + turn)} ${y2 + size * Math.sin(back + turn)}`;
  const shaft = `M${x1} ${y1}Q${bendX} ${bendY} ${x2} ${y2}`;
  const head = `M${barb(-0.5)}L${x2} ${y2}L${barb(0.5)}`;
  // The white edge keeps it clear on both the cards and the felt.
  return `<g class="${className}"><path class="edge" d="${shaft}${head}"/>
    <path class="shaft" d="${shaft}"/><path d="${head}"/></g>`;
}

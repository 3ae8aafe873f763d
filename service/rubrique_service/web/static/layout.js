// Where the boxes and the arrows go. dagre lays out each connected part, and the parts flow in rows.

const { graphlib, layout } = globalThis.dagre;

const GAP = 28;

function connectedParts(boxes, links) {
  const whole = new graphlib.Graph();
  // Positions name the nodes: graphlib keeps them in plain objects, where "constructor" is taken.
  boxes.forEach((box, index) => whole.setNode(index, box));
  for (const { parent, child } of links) whole.setEdge(parent, child, {});
  return graphlib.alg.components(whole).map((members) => {
    const part = whole.filterNodes((node) => members.includes(node));
    layout(part.setGraph({ rankdir: "TB", nodesep: 16, edgesep: 12, ranksep: 48 }));
    return part;
  });
}

// Where a link meets each rank, from its parent's to its child's. Between ranks no box is in its way.
function crossings(part, edge) {
  const boxes = part.nodes().map((node) => part.node(node));
  // dagre gives a point in each rank, and one between each two.
  const passes = part
    .edge(edge)
    .points.slice(1, -1)
    .filter((_, index) => index % 2);
  return [part.node(edge.v), ...passes, part.node(edge.w)].map(({ x, y }) => {
    const heights = boxes.filter((box) => box.y === y).map((box) => box.height);
    return { x, y, reach: Math.max(0, ...heights) / 2 };
  });
}

function inRows(parts, room) {
  const rows = [];
  for (const part of parts) {
    const { width, height } = part.graph();
    const row = rows.at(-1);
    if (row && row.width + GAP + width <= room) {
      row.parts.push(part);
      row.width += GAP + width;
      row.height = Math.max(row.height, height);
    } else {
      rows.push({ parts: [part], width, height });
    }
  }
  return rows;
}

/**
 * `sizes` have a width and a height, and `links` join their positions. Returns the drawing's size,
 * each box's centre, and each link's route. It is wider than `room` only if one connected part is.
 */
export function arrange(sizes, links, room) {
  const boxes = sizes.map(({ width, height }) => ({ width, height }));
  const rows = inRows(connectedParts(boxes, links), room);
  const width = Math.max(...rows.map((row) => row.width));
  const centres = [];
  const routes = [];
  let top = 0;
  for (const row of rows) {
    let left = (width - row.width) / 2;
    for (const part of row.parts) {
      const moved = (point) => ({ ...point, x: point.x + left, y: point.y + top });
      for (const node of part.nodes()) centres[node] = moved(part.node(node));
      for (const edge of part.edges()) {
        routes.push({ parent: +edge.v, child: +edge.w, ranks: crossings(part, edge).map(moved) });
      }
      left += part.graph().width + GAP;
    }
    top += row.height + GAP;
  }
  return { width, height: top - GAP, centres, routes };
}

// The kitchen from above, in centimetres.
import { svg } from "./elements.js";

const MARGIN = 20;
const at = ({ x, y }) => `translate(${100 * x} ${-100 * y})`;
const turned = (thing) => `${at(thing)} rotate(${-thing.yaw})`;

function block(thing, kind, title) {
  const [width, height] = [100 * thing.depth, 100 * thing.width];
  const shape = { x: -width / 2, y: -height / 2, width, height, rx: 4 };
  return svg("rect", { ...shape, class: kind, transform: turned(thing) }, svg("title", {}, title));
}

// A word a line, so that neighbours' names keep apart.
function label(place) {
  const words = place.name.split(" ");
  return svg("text", { transform: at(place) }, words.map((word, index) =>
    svg("tspan", { x: 0, y: `${index - (words.length - 1) / 2}em` }, `${word} `)));
}

export function drawKitchen(view, { places, obstacles, objects, robot }) {
  const ends = (axis, sign) => [...places, ...obstacles, robot].flatMap((thing) => {
    const angle = (thing.yaw + (axis === "x" ? 0 : 90)) * Math.PI / 180;
    const reach = 50 * (Math.abs(thing.depth * Math.cos(angle)) + Math.abs(thing.width * Math.sin(angle)));
    return [sign * 100 * thing[axis] - reach, sign * 100 * thing[axis] + reach];
  });
  const [xs, ys] = [ends("x", 1), ends("y", -1)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const size = [Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top];
  view.setAttribute("viewBox", [left, top, ...size].join(" "));
  view.replaceChildren(
    ...obstacles.map((one) => block(one, "obstacle", "")),
    ...places.map((one) => block(one, one.state, one.holds.join(", "))),
    ...places.map(label),
    ...objects.map((one) =>
      svg("circle", { class: "object", r: 5, transform: at(one) }, svg("title", {}, one.name))),
    svg("path", { class: "robot", d: "M30 0 L-20 22 L-10 0 L-20 -22 Z", transform: turned(robot) }),
    svg("text", { transform: at(robot), y: 38 }, robot.holding),
  );
}

// An episode's steps, each with its bars.
import { html } from "./elements.js";

const withThought = (choice, thought) => thought && thought !== choice ? `${choice} (${thought})` : choice;

function barTable({ bars, choice }) {
  const columns = ["say", "can", "vote", "combined"].filter((name) => bars[0][name] !== null);
  const cell = (bar, name) =>
    html("td", { class: name }, bar[name].toFixed(2), html("progress", { value: bar[name] }));
  return html("table", { class: "bars" },
    html("tr", {}, html("th", {}, "skill"), columns.map((name) => html("th", {}, name))),
    bars.map((bar) => html("tr", { class: bar.text === choice && "chosen" },
      html("td", {}, bar.text), columns.map((name) => cell(bar, name)))));
}

function stepDetails(step, number, isOpen, onPick) {
  const result = step.succeeded === null ? "" : step.succeeded ? "succeeded" : "failed";
  return html("details", { class: "step", open: isOpen && "" },
    html("summary", { onclick: (event) => onPick(number, step, !event.currentTarget.parentNode.open) },
      html("b", {}, `${number + 1}. ${step.choice}`),
      html("span", { class: result }, [result, step.result].filter(Boolean).join(": ")),
      step.label && html("span", { class: "faint" }, step.label),
      step.original_choice && html("span", { class: "warn" }, "revised")),
    step.original_choice && html("p", { class: "edit" },
      html("del", {}, withThought(step.original_choice, step.original_thought)), html("br"),
      withThought(step.choice, step.thought)),
    step.summary && html("p", { class: "faint" }, `State: ${step.summary}`),
    step.bars.length > 0 && barTable(step));
}

// `opened` holds the user's choices; otherwise the latest step and any revised one are open.
export function drawEpisode(view, episode, opened, onPick) {
  const steps = Object.entries(episode.steps).map(([number, step]) => [Number(number), step]);
  const recalled = steps.find(([, step]) => step.experience.length)?.[1].experience ?? [];
  const latest = steps.findLast(([, step]) => step.succeeded !== null || !episode.ended) ?? steps.at(-1);
  let explained = "";
  const rows = steps.flatMap(([number, step]) => {
    const isNew = step.explanation && step.explanation !== explained;
    explained = step.explanation || explained;
    const isOpen = opened.get(number) ?? (number === latest[0] || Boolean(step.original_choice));
    return [isNew && html("p", { class: "explanation" }, explained), stepDetails(step, number, isOpen, onPick)];
  });
  view.replaceChildren(
    html("h2", {}, episode.instruction || "(no instruction)"),
    ...recalled.map((text) => html("p", { class: "faint" }, `Recalls ${text}`)),
    ...rows.filter(Boolean),
    html("p", { id: "ending", class: episode.ended || "faint" },
      [episode.ended || "no outcome yet", episode.reason].filter(Boolean).join(": ")),
  );
}

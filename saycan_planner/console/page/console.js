// Asks the server for its state a few times a second, and redraws what has changed.
import { html } from "./elements.js";
import { drawEpisode } from "./episode.js";
import { drawKitchen } from "./kitchen.js";

const PERIOD = 250, LEARNED_PERIOD = 5000; // milliseconds
const PLAYBACK = 3; // times real time
const OFFLINE = "The console's server does not answer. Trying again…";
const $ = (id) => document.getElementById(id);
const drawn = new Map(), opened = new Map();
let picked = location.hash.slice(1), shown = "", isPlaying = false, learnedAt = -Infinity;

function notify(text) {
  $("notice").textContent = text;
  $("notice").hidden = !text;
}

async function ask(path, body) {
  const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, options).catch(() => { throw new Error(OFFLINE); });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

// A command that fails says why, and leaves the page as it was.
const command = (act) => async (event) => {
  event.preventDefault();
  notify("");
  await act().catch((error) => notify(error.message));
};

async function ifChanged(name, value, draw) {
  const text = JSON.stringify(value);
  if (drawn.get(name) === text) return;
  await draw(value);
  drawn.set(name, text);
}

function historyItem(episode, isLive) {
  const verdictButton = (verdict) => html("button", {
    "aria-pressed": String(episode.verdict === verdict),
    onclick: command(async () => {
      if (!await ask(`episodes/${episode.id}/verdict`, { verdict })) notify("Noted here only: no experience store holds this episode.");
    }),
  }, verdict);
  const status = episode.ended || (!isLive ? "cut short" : episode.has_begun ? "running" : "waiting");
  return html("li", { "aria-current": episode.id === shown && "true" },
    html("button", { class: "pick", onclick: () => { picked = episode.id; } }, episode.instruction.trim() || "(no instruction)"),
    html("p", {}, html("span", { class: episode.ended || "faint" }, status),
      isLive && episode.ended && ["good", "bad"].map(verdictButton)));
}

function episodeToShow(episodes, isLive) {
  const chosen = episodes.find(({ id }) => picked && id.startsWith(picked));
  if (chosen || !isLive) return chosen ?? episodes[0];
  return episodes.findLast((one) => one.has_begun && !one.ended) ?? episodes.at(-1);
}

async function showEpisode({ id }, isLive) {
  const episode = await ask(`episodes/${encodeURIComponent(id)}`);
  if (id !== shown) {
    shown = id;
    opened.clear();
    if (!isLive && episode.steps[0]) $("time").value = episode.steps[0].time;
  }
  drawEpisode($("episode"), episode, opened, (number, step, isOpen) => {
    opened.set(number, isOpen);
    if (!isLive) $("time").value = step.time;
  });
}

function showLearned(entries) {
  const items = entries?.map(({ id, method, text }) => html("li", {}, html("span", { class: "faint" }, `${method} ${id} `), text));
  const nothing = entries ? "Nothing yet: run saycan practice." : "Start with experience:=DIR to use what was learned.";
  $("learned").replaceChildren(...(items?.length ? items : [html("li", { class: "faint" }, nothing)]));
}

function play(wanted) {
  isPlaying = wanted;
  $("play").textContent = wanted ? "Pause" : "Play";
}

async function refresh() {
  const slider = $("time");
  if (isPlaying) slider.value = slider.valueAsNumber + PLAYBACK * PERIOD / 1000;
  if (slider.valueAsNumber >= slider.max - 0.1) play(false);
  const time = slider.value, state = await ask(`state?time=${time}`), isLive = !state.span;
  $("clock").value = `${Number(time).toFixed(1)} s`;
  await ifChanged("span", state.span, (span) => {
    [$("command").hidden, $("player").hidden] = [!isLive, isLive];
    for (const section of document.querySelectorAll(".live")) section.hidden = !isLive;
    if (span) [slider.min, slider.max, slider.value] = [...span, span[0]];
  });
  const episode = episodeToShow(state.episodes, isLive);
  if (episode) await ifChanged("episode", episode, () => showEpisode(episode, isLive));
  await ifChanged("history", [shown, state.episodes.map((one) => ({ ...one, revision: 0 }))], () =>
    $("history").replaceChildren(...state.episodes.map((one) => historyItem(one, isLive)).reverse()));
  await ifChanged("kitchen", state.kitchen, (kitchen) => kitchen && drawKitchen($("kitchen"), kitchen));
  await ifChanged("picture", state.picture, (picture) => {
    $("camera").hidden = !picture;
    if (picture) $("camera").src = `api/camera.jpg?time=${time}&picture=${picture}`;
  });
  await ifChanged("health", state.health, (health) => $("health").replaceChildren(...health.map(
    ({ node, level, message }) => html("li", {}, html("span", { class: level }, "● "), html("b", {}, node), ` ${message}`))));
  if (isLive && performance.now() - learnedAt > LEARNED_PERIOD) {
    learnedAt = performance.now();
    await ifChanged("learned", await ask("learned"), showLearned);
  }
}

$("command").onsubmit = command(async () => {
  const field = $("instruction"), text = field.value;
  field.value = picked = ""; // at once, so that a second Enter does not send it twice
  await ask("instructions", { text }).catch((error) => { field.value ||= text; throw error; });
});
$("stop").onclick = command(() => ask("stop", {}));
$("play").onclick = () => {
  if ($("time").valueAsNumber >= $("time").max - 0.1) $("time").value = $("time").min;
  play(!isPlaying);
};

for (;;) {
  try {
    await refresh();
    if ($("notice").textContent === OFFLINE) notify("");
  } catch (error) {
    notify(error.message);
    drawn.delete("health");
    $("health").replaceChildren();
  }
  await new Promise((resolve) => setTimeout(resolve, PERIOD));
}

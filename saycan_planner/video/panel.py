"""The side of the picture that shows the instruction, the steps so far and the latest scores."""

import math
import textwrap
from collections.abc import Sequence
from pathlib import Path

import matplotlib
from PIL import Image, ImageDraw, ImageFont

from saycan_planner.planning.episode import Decision, Outcome, feasible

WIDTH = 304
_MARGIN, _LINE = 16, 20
_STEPS_SHOWN, _RIVALS_SHOWN = 6, 3
_PAPER, _INK, _FAINT, _TRACK = "#1b2028", "#f2f4f7", "#98a2b3", "#323a47"
_SAY, _CAN, _CHOSEN = "#5aa9f5", "#f5806e", "#6fd695"
_FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
_TEXT = ImageFont.truetype(_FONTS / "DejaVuSans.ttf", 13)
_BOLD = ImageFont.truetype(_FONTS / "DejaVuSans-Bold.ttf", 15)


def draw_panel(
    height: int, instruction: str, decisions: Sequence[Decision], outcome: Outcome | None
) -> Image.Image:
    image = Image.new("RGB", (WIDTH, height), _PAPER)
    draw = ImageDraw.Draw(image)
    y = _MARGIN
    for line in textwrap.wrap(f"“{instruction}”", 29, max_lines=3, placeholder=" …”"):
        draw.text((_MARGIN, y), line, _INK, _BOLD)
        y += _LINE
    explanation = decisions[-1].explanation if decisions else ""
    lines = textwrap.wrap(explanation, 38, max_lines=2, placeholder=" …")
    for line in lines:
        draw.text((_MARGIN, y), line, _SAY, _TEXT)
        y += _LINE
    y += _LINE // 2
    for decision in decisions[len(lines) - _STEPS_SHOWN :]:
        colour = _CHOSEN if decision is decisions[-1] else _FAINT
        draw.text((_MARGIN, y), f"{decision.step + 1}. {decision.choice.text}", colour, _TEXT)
        y += _LINE
    if outcome:
        draw.text((_MARGIN, y + 4), f"ended: {outcome.ended.value}", _INK, _BOLD)
    if decisions:
        _draw_scores(draw, decisions[-1], height - _MARGIN - 38 * _RIVALS_SHOWN - _LINE)
    return image


def _draw_scores(draw: ImageDraw.ImageDraw, decision: Decision, y: int) -> None:
    """A say bar is the skill's share of the language model's probability among those scored."""
    scored = feasible(decision.candidates)
    likeliest = max(candidate.say for candidate in scored)
    whole = sum(math.exp(candidate.say - likeliest) for candidate in scored)
    bar = (WIDTH - 3 * _MARGIN) // 2
    say_x, can_x = _MARGIN, 2 * _MARGIN + bar
    draw.text((say_x, y), "say", _SAY, _TEXT)
    draw.text((can_x, y), "can", _CAN, _TEXT)
    y += _LINE + 4
    for candidate in sorted(scored, key=lambda candidate: -candidate.total)[:_RIVALS_SHOWN]:
        colour = _CHOSEN if candidate.skill == decision.choice else _INK
        draw.text((_MARGIN, y), candidate.skill.text, colour, _TEXT)
        say, can = math.exp(candidate.say - likeliest) / whole, math.exp(candidate.can)
        for x, share, fill in ((say_x, say, _SAY), (can_x, can, _CAN)):
            draw.rectangle((x, y + 19, x + bar, y + 25), _TRACK)
            draw.rectangle((x, y + 19, x + round(bar * share), y + 25), fill)
        y += 38

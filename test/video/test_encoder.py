import numpy as np
import pytest
from PIL import Image

from saycan_planner.body import Command
from saycan_planner.evaluation.bags.reading import Recording
from saycan_planner.planning.episode import Candidate, Decision, Episode
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.skills import DONE
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.video.encoder import write_video


@pytest.fixture(scope="module")
def recording():
    spec = load_kitchen()
    kitchen = Kitchen(spec, visible=False)
    kitchen.reset(spec.start, seed=0)
    truths = []
    for _ in range(5):
        truths.append(kitchen.truth())
        kitchen.step(Command(base=(0, 0, 2)))
    kitchen.close()
    decision = Decision("1", 0, "", (Candidate(DONE, -1.0, -2.0, -3.0),), DONE)
    return Recording(spec.model_dump_json(), truths, [(0, Episode("1", "é\n<b>"))], [(0, decision)])


def test_a_video_shows_the_robot_moving(recording, tmp_path):
    write_video(recording, tmp_path / "run.gif")
    with Image.open(tmp_path / "run.gif") as gif:
        first = np.asarray(gif.convert("RGB"))
        gif.seek(2)
        changed = (first != np.asarray(gif.convert("RGB"))).any(axis=-1)
    assert changed.mean() > 0.02


def test_a_file_is_never_overwritten(recording, tmp_path):
    (tmp_path / "run.mp4").write_text("precious")
    with pytest.raises(InputError, match="exists"):
        write_video(recording, tmp_path / "run.mp4")
    assert (tmp_path / "run.mp4").read_text() == "precious"

"""Many instructions, with nodes killed at random. It exits with 1 if anything is lost or left over.

    python benchmarks/soak.py [--instructions N] [--kills N] [--seed N] [name:=value…]

It uses the shell's ROS_DOMAIN_ID. The last fifth has no kills, so that a restart hides no leak.
"""

import argparse
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path
from random import Random

import psutil

from saycan_planner import decoding
from saycan_planner.evaluation.bags import read_recording
from saycan_planner.nodes import topics
from saycan_planner.nodes.client import connected
from saycan_planner.nodes.stack import EXECUTABLES, READY
from saycan_planner.nodes.supervisor import node_processes
from saycan_planner.planning.episode import Ended
from saycan_planner.planning.skills import Failure
from saycan_planner.progress import progress
from saycan_planner.resources import installed_skills

LIBRARY = installed_skills()
NOT_BODILY = (None, Failure.NONE, Failure.UNAVAILABLE)
LATEST_KILL = 1.5  # seconds after the instruction is sent
MOST_GROWTH = 10  # MB of any one node, over the second half of the stretch with no kills
PATIENCE = 300.0


def instruction(random, scene):
    """Any one skill that is possible, short of throwing something away."""
    skills = [
        skill
        for skill in LIBRARY.skills(scene)
        if not LIBRARY.unmet(skill, scene)
        if not (skill.verb == "put_down" and scene.here.is_bin)
    ]
    verb = random.choice(sorted({skill.verb for skill in skills}))
    return random.choice([skill.text for skill in skills if skill.verb == verb])


def wait_for(condition, launcher):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if launcher.poll() is not None or time.monotonic() > deadline:
            raise SystemExit("the stack has stopped, or is stuck")
        time.sleep(0.05)
    return value


def victims(random, instructions, kills):
    """By instruction. The nodes take turns, and an undisturbed instruction follows each kill."""
    numbers = sorted(random.sample(range(0, max(1, instructions * 4 // 5 - 1), 2), kills))
    names = [name for _ in range(kills) for name in random.sample(EXECUTABLES, len(EXECUTABLES))]
    return dict(zip(numbers, names, strict=False))


def drive(launcher, options):
    """What each instruction's sender was told, what the topic said, and the memory in use."""
    random, heard, told, memory, seen = Random(options.seed), [], [], [], set()
    killed = victims(random, options.instructions, options.kills)
    excused = set(killed)  # these may fail, and so may any in which the body does
    with connected("localhost") as client:
        scenes = []
        for topic, kept in ((topics.OUTCOME, heard), (topics.SCENE, scenes)):
            client.node.create_subscription(topic.type, topic.name, kept.append, topic.qos)
        wait_for(lambda: scenes, launcher)
        for number in progress(range(options.instructions), options.instructions, "instructions"):
            everyone = wait_for(
                lambda: len(up := node_processes(launcher.pid)) == len(EXECUTABLES) and up, launcher
            )
            seen.update(everyone.values())
            memory.append({name: one.memory_info().rss / 1e6 for name, one in everyone.items()})
            kill = everyone[killed[number]].kill if number in killed else lambda: None
            killer = threading.Timer(random.uniform(0, LATEST_KILL) * (number in killed), kill)
            killer.start()
            deadline = time.monotonic() + PATIENCE
            text = instruction(random, decoding.scene(scenes[-1]))
            *events, outcome = client.follow(text, lambda end=deadline: time.monotonic() > end)
            killer.join()
            told.append(outcome)
            if any(getattr(one, "failure", None) not in NOT_BODILY for one in events):
                excused.add(number)
            if number in killed:
                print(
                    f"{number}: killed {killed[number]}; {outcome.ended} {outcome.reason}",
                    flush=True,
                )
                psutil.wait_procs([everyone[killed[number]]], PATIENCE)
        time.sleep(1)
    return told, heard, excused, memory, seen


def faults(told, heard, excused, memory):
    counts = Counter(outcome.episode_id for outcome in heard)
    for number, outcome in enumerate(told):
        if (count := counts.pop(outcome.episode_id, 0)) != 1:
            yield f"instruction {number} had {count} outcomes on the topic"
        if outcome.ended is Ended.CANCELLED or (
            outcome.ended is Ended.FAILED and number not in excused
        ):
            yield f"instruction {number} ended {outcome.ended}: {outcome.reason}"
    if counts:
        yield f"{len(counts)} instructions were followed that nobody sent"
    early, before, after = memory[len(memory) // 10], memory[len(memory) * 9 // 10], memory[-1]
    for name in EXECUTABLES:
        sizes = ", ".join(f"{sample[name]:.0f}" for sample in (early, before, after))
        print(f"{name}: {sizes} MB at one tenth, nine tenths and the end")
        if after[name] - before[name] > MOST_GROWTH:
            yield f"the {name}'s memory is still growing"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("instructions", 200), ("kills", 30), ("seed", 0)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("assignments", nargs="*")
    options, began = parser.parse_args(), time.monotonic()
    with tempfile.TemporaryDirectory() as folder, (log := Path(folder, "log")).open("w") as output:
        command = [sys.executable, "-m", "saycan_planner.cli.main", "up", "speed:=0"]
        command += [f"bag:={folder}/bag", *options.assignments]
        with subprocess.Popen(command, stdout=output, stderr=output) as launcher:
            try:
                wait_for(lambda: READY in log.read_text(), launcher)
                *results, seen = drive(launcher, options)
            except BaseException:
                print(log.read_text()[-4000:], file=sys.stderr)
                raise
            finally:
                launcher.terminate()
        recorded = {one.episode_id for _, one in read_recording(Path(folder, "bag")).outcomes}
    told = results[0]
    found = [*faults(*results), *(f"process {one.pid} is left" for one in seen if one.is_running())]
    missing = {number for number, outcome in enumerate(told) if outcome.episode_id not in recorded}
    found += [f"the bag lacks outcome {number}" for number in sorted(missing)]
    print(f"endings: {dict(Counter(outcome.ended.value for outcome in told))}")
    print(f"in the bag: {len(told) - len(missing)} of {len(told)}")
    print("\n".join(found) or f"no fault, in {(time.monotonic() - began) / 60:.0f} minutes")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()

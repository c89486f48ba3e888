"""Many instructions, with nodes killed at random. It exits with 1 if anything is lost or left over.

    python benchmarks/soak.py [--instructions N] [--kills N] [--victims A,B] [--seed N]
        [name:=value…]

Each is sent by the action. One more is published on the topic right after each kill.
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
from saycan_planner.evaluation.bags.reading import read_recording
from saycan_planner.nodes import topics
from saycan_planner.nodes.client import connected
from saycan_planner.nodes.launching.arguments import Arguments
from saycan_planner.nodes.launching.stack import READY, executables
from saycan_planner.nodes.launching.supervisor import node_processes
from saycan_planner.planning.episode import Ended
from saycan_planner.planning.skills import Failure
from saycan_planner.progress import progress
from saycan_planner.resources import installed_skills

LIBRARY = installed_skills()
NODES = executables(Arguments(bag="bag"))
NOT_BODILY = (Failure.NONE.value, Failure.UNAVAILABLE.value)
AFTER_A_KILL = "Go to the table."  # with its capital, no skill's own text
LATEST_KILL = 1.5  # seconds after the instruction is sent
MOST_GROWTH = 5  # MB of any one node, over the second half of the stretch with no kills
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


def victims(random, options):
    """By instruction. The nodes take turns, and an undisturbed instruction follows each kill."""
    calm, kinds = options.instructions * 4 // 5, options.victims.split(",")
    numbers = sorted(random.sample(range(0, max(1, calm - 1), 2), options.kills))
    names = [name for _ in numbers for name in random.sample(kinds, len(kinds))]
    return dict(zip(numbers, names, strict=False))


def drive(launcher, options):
    """What each instruction's sender was told, what the topic said, and the memory in use."""
    random, heard, told, memory, seen = Random(options.seed), [], [], [], set()
    killed = victims(random, options)
    with connected("localhost") as client:
        scenes, reports, published = [], [], []
        listened = (topics.OUTCOME, heard), (topics.SCENE, scenes), (topics.STEP_REPORT, reports)
        for topic, kept in listened:
            client.node.create_subscription(topic.type, topic.name, kept.append, topic.qos)
        topic = topics.INSTRUCTION
        publisher = client.node.create_publisher(topic.type, topic.name, topic.qos)

        def kill(process):
            process.kill()
            published.append(process)
            publisher.publish(topic.type(data=AFTER_A_KILL))

        wait_for(lambda: scenes and publisher.get_subscription_count() == 2, launcher)
        for number in progress(range(options.instructions), options.instructions, "instructions"):
            everyone = wait_for(
                lambda: len(up := node_processes(launcher.pid)) == len(NODES) and up, launcher
            )
            seen.update(everyone.values())
            memory.append({name: one.memory_info().rss / 1e6 for name, one in everyone.items()})
            if victim := everyone.get(killed.get(number)):
                threading.Timer(random.uniform(0, LATEST_KILL), kill, [victim]).start()
            deadline = time.monotonic() + PATIENCE
            text = instruction(random, decoding.scene(scenes[-1]))
            *_, outcome = client.follow(text, lambda end=deadline: time.monotonic() > end)
            told.append(outcome)
            if victim:
                psutil.wait_procs([victim], PATIENCE)
                wait_for(lambda: len(by_topic(heard)) >= len(published), launcher)
                endings = "; then ".join(
                    f"{one.ended} {one.reason}".strip() for one in (outcome, by_topic(heard)[-1])
                )
                print(f"{number}: killed {killed[number]}; {endings}", flush=True)
        time.sleep(1)
    # These may fail: any that a kill hit, and any in which the body did.
    excused = {told[number].episode_id for number in killed}
    excused |= {one.episode_id for one in reports if one.result.error_code not in NOT_BODILY}
    return told, heard, excused, memory, seen


def by_topic(outcomes):
    return [outcome for outcome in outcomes if outcome.instruction == AFTER_A_KILL]


def faults(told, heard, excused, memory, kills):
    counts = Counter(outcome.episode_id for outcome in heard)
    for number, outcome in enumerate(told):
        if (count := counts.pop(outcome.episode_id, 0)) != 1:
            yield f"instruction {number} had {count} outcomes on the topic"
    for one in heard:
        if one.ended == Ended.CANCELLED or (
            one.ended == Ended.FAILED and one.episode_id not in excused
        ):
            yield f"{one.instruction!r} ended {one.ended}: {one.reason}"
    if sorted(counts.values()) != [1] * kills:
        yield f"{kills} instructions on the topic had {counts.total()} outcomes"
    early, before, after = memory[len(memory) // 10], memory[len(memory) * 9 // 10], memory[-1]
    for name in NODES:
        sizes = ", ".join(f"{sample[name]:.0f}" for sample in (early, before, after))
        print(f"{name}: {sizes} MB at one tenth, nine tenths and the end")
        if after[name] - before[name] > MOST_GROWTH:
            yield f"the {name}'s memory is still growing"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("instructions", 200), ("kills", 30), ("seed", 0)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--victims", default=",".join(NODES))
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
        recorded = [one.episode_id for _, one in read_recording(Path(folder, "bag")).outcomes]
    heard = results[1]
    found = [
        *faults(*results, options.kills),
        *(f"process {one.pid} is left" for one in seen if one.is_running()),
    ]
    if recorded != [outcome.episode_id for outcome in heard]:
        found.append("the bag's outcomes are not the topic's")
    print(f"endings: {dict(Counter(outcome.ended for outcome in heard))}")
    print(f"in the bag: {len(recorded)} of {len(heard)}")
    print("\n".join(found) or f"no fault, in {(time.monotonic() - began) / 60:.0f} minutes")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()

from itertools import pairwise

import numpy as np

from saycan_planner.control.paths import plan_path, spare_room
from saycan_planner.planning.scene import Block, Pose2D


def test_no_path_through_random_furniture_comes_too_close_to_it():
    random, detours = np.random.default_rng(0), 0
    for _ in range(40):
        blocks = [
            Block(Pose2D(*random.uniform(-2, 2, 3)), tuple(random.uniform(0.3, 1.5, 3)))
            for _ in range(5)
        ]
        points = random.uniform(-3, 3, (50, 2))
        start, goal = points[spare_room(blocks, points) > 0][:2]
        path = plan_path(blocks, start, goal)
        assert np.array_equal(path[[0, -1]], [start, goal])
        for here, there in pairwise(path):
            assert spare_room(blocks, np.linspace(here, there, 300)).min() > -0.001
        detours += len(path) > 2
    assert detours > 10


def test_a_walled_in_goal_has_no_path():
    walls = [Block(Pose2D(np.cos(a), np.sin(a), a), (0.1, 2, 2)) for a in np.arange(4) * np.pi / 2]
    assert plan_path(walls, (3, 0), (0, 0)) is None
    assert plan_path(walls[1:], (3, 0), (0, 0)) is not None

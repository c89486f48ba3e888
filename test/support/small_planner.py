import shutil

import yaml

from saycan_planner.resources import data_root


def small_planner(folder):
    """The shipped scorer, which serves as the reader too."""
    shipped = data_root() / "planner"
    manifest = yaml.safe_load((shipped / "planner.yaml").read_text())
    for part in ("scorer", "reader"):
        shutil.copytree(shipped / "scorer", folder / part)
    (folder / "planner.yaml").write_text(yaml.dump(manifest | {"reader": manifest["scorer"]}))
    return folder

"""One package, two routes: colcon with a sourced ROS, or pip with the ROS wheels."""

import os
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

from setuptools import Distribution, find_packages, setup

NAME = "saycan_planner"
MANIFEST = ElementTree.parse("package.xml")
DATA_FOLDERS = [
    "launch",
    "planner",
    "reviser",
    "rviz",
    "sim_worlds",
    "skills",
    "suites",
    "value_functions",
]
INTERFACE_PACKAGES = ["saycan_interfaces", "stand_ins/tf2_msgs"]


class RosDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        """A wheel holds compiled interfaces. colcon builds them as a package of their own."""
        return not {"bdist_wheel", "editable_wheel"}.isdisjoint(self.script_args or ())

    def has_data(self) -> bool:
        """An editable install asks this, not has_data_files, before it runs install_data."""
        return True


class InstallData(Distribution().get_command_class("install_data")):
    """Puts the interfaces under the prefix, beside the libraries of the ROS wheels."""

    def run(self) -> None:
        super().run()
        if self.distribution.has_ext_modules():
            for package in INTERFACE_PACKAGES:
                build_interfaces(package, Path(self.install_dir).resolve())


def build_interfaces(package: str, prefix: Path) -> None:
    """Compile against the ROS wheels of the build environment, whatever ROS is sourced."""
    ros = Path(find_spec("ament_package").origin).parents[4]
    environment = os.environ | {
        "AMENT_PREFIX_PATH": str(ros),
        "CMAKE_PREFIX_PATH": str(ros),
        "CMAKE_BUILD_PARALLEL_LEVEL": str(len(os.sched_getaffinity(0))),
    }
    options = [
        "-DBUILD_TESTING=OFF",
        "-DCMAKE_SKIP_RPATH=ON",
        f"-DCMAKE_INSTALL_PREFIX={prefix}",
        f"-DCMAKE_PROJECT_INCLUDE={Path('stand_ins/ros_wheels.cmake').resolve()}",
        f"-DPython3_EXECUTABLE={sys.executable}",
    ]
    with tempfile.TemporaryDirectory() as build:
        for arguments in (
            ["-S", package, "-B", build, *options],
            ["--build", build],
            ["--install", build, "--strip"],
        ):
            subprocess.run(["cmake", *arguments], env=environment, check=True)


def shared_files() -> list[tuple[str, list[str]]]:
    paths = sorted(path for folder in DATA_FOLDERS for path in Path(folder).rglob("*"))
    return [
        (f"share/{NAME}/{path.parent}", [str(path)])
        for path in paths
        if path.is_file() and {"__pycache__", "unfinished"}.isdisjoint(path.parts)
    ]


setup(
    name=NAME,
    version=MANIFEST.findtext("version"),
    description=MANIFEST.findtext("description"),
    license=MANIFEST.findtext("license"),
    python_requires=">=3.11",
    packages=find_packages(include=[NAME, f"{NAME}.*"]),
    package_data={
        "": ["*.yaml", "data/*.yaml", "data/*/*/*.yaml", "*.txt", "*.html", "page/*", "py.typed"]
    },
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{NAME}"]),
        (f"share/{NAME}", ["package.xml"]),
        (f"lib/{NAME}", sorted(str(path) for path in Path("executables").glob("[!.]*"))),
        *shared_files(),
    ],
    install_requires=[
        line for line in Path("requirements.txt").read_text().splitlines() if line[0] != "#"
    ],
    extras_require={
        "ros": ["ros-rclpy[fastrtps]==9.1.2", "ros-common-interfaces==5.5.1"],
        "ray": ["ray>=2.61"],
        "dev": [
            "hypothesis",
            "import-linter",
            "mypy",
            "playwright",
            "pytest",
            "pytest-timeout",
            "pytest-xdist",
            "ruff",
            "scipy-stubs",
            "types-psutil",
            "types-PyYAML",
        ],
    },
    entry_points={"console_scripts": [f"saycan = {NAME}.cli.main:main"]},
    distclass=RosDistribution,
    cmdclass={"install_data": InstallData},
)

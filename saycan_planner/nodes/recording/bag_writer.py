"""Writes a rosbag2 folder that is whole after every flush, so that a kill costs only the last."""

import io
import os
import time
from pathlib import Path
from typing import Any

import yaml
from mcap.writer import Writer

from saycan_planner.evaluation.bags.mcap_ending import BARE_ENDING
from saycan_planner.evaluation.bags.reading import BAG_FORMAT, FORMAT_KEY

_ROOT_KEY = "rosbag2_bagfile_information"
_METADATA_VERSION = 9  # Jazzy's and Kilted's
_NEVER = {"sec": 9223372036, "nsec": 854775807}


class _EndedFile(io.BytesIO):
    """Gathers an MCAP writer's output. Each save ends the file, and the next writes over that."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._file = path.open("xb", buffering=0)
        self._saved = 0

    def tell(self) -> int:
        return self._saved + super().tell()

    def save(self, ending: bytes) -> None:
        news, descriptor = self.getvalue(), self._file.fileno()
        try:
            written = 0
            while written < len(data := news + ending):  # after a short write, the next says why
                written += os.pwrite(descriptor, data[written:], self._saved + written)
        except OSError:  # a full disk must not leave half a write where the ending was
            os.pwrite(descriptor, BARE_ENDING, self._saved)
            os.ftruncate(descriptor, self._saved + len(BARE_ENDING))
            raise
        self._saved += len(news)
        self.seek(0)
        self.truncate()

    def close(self) -> None:
        self._file.close()
        super().close()


class BagWriter:
    """Adds one MCAP file to the folder, after any that an earlier recorder left there."""

    def __init__(self, folder: Path) -> None:
        self._metadata_path = folder / "metadata.yaml"
        earlier = self._read_metadata()
        self._files: list[dict[str, Any]] = earlier.get("files", [])
        self._topics = {
            topic["topic_metadata"]["name"]: topic
            for topic in earlier.get("topics_with_message_count", [])
        }
        self._channels: dict[str, int] = {}
        self._is_flushed = False
        # Readers insist on order, and the wall clock may be set back.
        self._clock_offset = time.time_ns() - time.monotonic_ns()
        name = f"{folder.name}_{len(list(folder.glob('*.mcap')))}.mcap"
        self._files.append({"path": name, **_span(self._now(), 0, 0)})
        self._output = _EndedFile(folder / name)
        self._writer = Writer(self._output)
        self._writer.start(profile="ros2")

    def has_topic(self, name: str) -> bool:
        return name in self._channels

    def add_topic(
        self, name: str, type_name: str, definition: str, type_hash: str, latched: bool
    ) -> None:
        profiles = [_qos_profile(latched)]
        schema = self._writer.register_schema(type_name, "ros2msg", definition.encode())
        notes = {"offered_qos_profiles": yaml.safe_dump(profiles), "topic_type_hash": type_hash}
        self._channels[name] = self._writer.register_channel(name, "cdr", schema, notes)
        metadata = {
            "name": name,
            "type": type_name,
            "serialization_format": "cdr",
            "offered_qos_profiles": profiles,
            "type_description_hash": type_hash,
        }
        self._topics.setdefault(name, {"topic_metadata": metadata, "message_count": 0})

    def write(self, topic: str, data: bytes) -> None:
        now, file = self._now(), self._files[-1]
        self._writer.add_message(self._channels[topic], now, data, now)
        self._topics[topic]["message_count"] += 1
        start = file["starting_time"]["nanoseconds_since_epoch"] if file["message_count"] else now
        file |= _span(start, now - start, file["message_count"] + 1)
        self._is_flushed = False

    def flush(self) -> None:
        if not self._is_flushed:
            self._writer.flush()
            self._output.save(BARE_ENDING)
            self._write_metadata()
            self._is_flushed = True

    def close(self) -> None:
        """End the file for good, with its index."""
        with self._output:
            self.flush()
            self._writer.finish()
            self._output.save(b"")

    def _now(self) -> int:
        return time.monotonic_ns() + self._clock_offset

    def _read_metadata(self) -> dict[str, Any]:
        if not self._metadata_path.exists():
            return {}
        return dict(yaml.safe_load(self._metadata_path.read_text())[_ROOT_KEY])

    def _write_metadata(self) -> None:
        first, last = (self._files[i]["starting_time"]["nanoseconds_since_epoch"] for i in (0, -1))
        duration = last + self._files[-1]["duration"]["nanoseconds"] - first
        metadata = {
            "version": _METADATA_VERSION,
            "storage_identifier": "mcap",
            **_span(first, duration, sum(file["message_count"] for file in self._files)),
            "topics_with_message_count": list(self._topics.values()),
            "compression_format": "",  # MCAP compresses its own chunks
            "compression_mode": "",
            "relative_file_paths": [file["path"] for file in self._files],
            "files": self._files,
            "custom_data": {FORMAT_KEY: str(BAG_FORMAT)},
            "ros_distro": os.environ.get("ROS_DISTRO", ""),
        }
        draft = self._metadata_path.with_suffix(".new")
        draft.write_text(yaml.safe_dump({_ROOT_KEY: metadata}, sort_keys=False))
        draft.replace(self._metadata_path)


def _span(start: int, duration: int, count: int) -> dict[str, Any]:
    return {
        "starting_time": {"nanoseconds_since_epoch": start},
        "duration": {"nanoseconds": duration},
        "message_count": count,
    }


def _qos_profile(latched: bool) -> dict[str, Any]:
    return {
        "history": "keep_last",
        "depth": 1 if latched else 10,
        "reliability": "reliable",
        "durability": "transient_local" if latched else "volatile",
        "deadline": dict(_NEVER),
        "lifespan": dict(_NEVER),
        "liveliness": "automatic",
        "liveliness_lease_duration": dict(_NEVER),
        "avoid_ros_namespace_conventions": False,
    }

import shutil

import pytest

from ros_harness import SMALL_MODEL
from saycan_planner.cli import checkups
from saycan_planner.nodes.launching.stack import claim_domain
from small_planner import small_planner


@pytest.mark.slow
def test_a_sound_install_passes(ros):
    doctor = ros.saycan("doctor", "--model", SMALL_MODEL.partition(":=")[2])
    assert doctor.finish() == 0
    assert "two processes found each other" in doctor.output


def test_each_fault_is_named_with_its_remedy(ros, tmp_path, monkeypatch):
    def findings(model):
        return dict(checkups.examine(str(model)))

    monkeypatch.setenv("RMW_IMPLEMENTATION", "rmw_absent")
    monkeypatch.setenv("ROS_DOMAIN_ID", "300")
    planner = small_planner(tmp_path)
    (planner / "reader/adapter_model.safetensors").write_text("version https://git-lfs")
    found = findings(planner)
    assert [found[name].level for name in ("ROS", "domain", "weights")] == ["broken"] * 3
    assert "reader/adapter_model.safetensors" in found["weights"].text
    assert all(one.remedy for one in found.values() if one.level != "ok")

    monkeypatch.setenv("ROS_DOMAIN_ID", str(ros.id))
    claims = claim_domain()
    shutil.rmtree(planner)
    found = findings(planner)
    for claim in claims:
        claim.close()
    assert "a stack is running" in found["domain"].text
    assert "no such folder" in found["model"].text

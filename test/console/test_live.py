"""The page in Chromium, on real console and planner nodes with a scripted world."""

import re

import httpx2
import pytest
from browser import fits, open_page
from playwright.sync_api import expect

from ros_harness import until
from saycan_planner.console.app import make_app
from saycan_planner.console.replay import Replay
from saycan_planner.console.server import serve
from saycan_planner.evaluation.bags.reading import Recording
from saycan_planner.experience.records import Trial
from saycan_planner.experience.store import Store
from saycan_planner.nodes import topics
from saycan_planner.planning.errors import InputError
from scripted_world import ScriptedWorld

MARKUP = '<img src=x onerror="throw 1">'


def start_console(ros):
    console = ros.start_node("console", state=ros.folder, experience="store", robot="external")
    return console, until(lambda: re.search(r"http://\S+", console.output))[0]


@pytest.fixture(scope="module")
def stack(shared_ros):
    world, store = ScriptedWorld(shared_ros), Store(shared_ros.folder / "store", create=True)
    world.stalls_at = "trash"
    world.load_model()
    store.note("manual", "a key", MARKUP, "")
    planner, (console, address) = (
        shared_ros.start_planner(audience="console"),
        start_console(shared_ros),
    )
    planner.wait_until_ready()
    with open_page() as page:
        yield page, address, world, store, console, planner


def send(page, instruction):
    page.get_by_label("Instruction").fill(instruction)
    page.get_by_role("button", name="Send").click()


def test_another_site_cannot_command_or_read_the_robot(stack, shared_ros):
    page, address, *_ = stack
    episodes, body = shared_ros.listen(topics.EPISODE), {"text": "go to the table"}
    site = serve(make_app(Replay(Recording())), 0, "")
    page.route(f"{site}/plain", lambda route: route.fulfill(body="<p>", content_type="text/html"))
    page.goto(f"{site}/plain")
    for mode, kind in (("no-cors", "text/plain"), ("cors", "application/json")):
        page.evaluate(
            """([url, mode, kind, body]) => fetch(url, {
                method: "POST", mode, headers: {"Content-Type": kind}, body: JSON.stringify(body)
            }).catch(() => null)""",
            [f"{address}/api/instructions", mode, kind, body],
        )
    with httpx2.Client(base_url=address, trust_env=False) as client:
        for headers in ({"Origin": site}, {"Origin": "null"}, {"Host": "rebound.invalid"}):
            assert client.post("/api/instructions", json=body, headers=headers).status_code == 403
        assert client.get("/api/state", headers={"Host": "rebound.invalid"}).status_code == 403
        assert client.post("/api/instructions", json={"text": "x" * 10**5}).status_code == 413
        assert "frame-ancestors 'none'" in client.get("/").headers["content-security-policy"]
        assert client.get("/api/state").json()["episodes"] == episodes == []
    with pytest.raises(InputError, match=r"address already in use.*set --port"):
        serve(None, int(site.rpartition(":")[2]), "--port")


def test_an_operator_instructs_stops_and_judges_and_a_restart_keeps_the_history(stack, shared_ros):
    page, address, world, store, console, planner = stack
    outcomes = shared_ros.listen(topics.OUTCOME)
    page.goto(address)
    expect(page.locator("#health")).to_contain_text("planner running")
    expect(page.locator("#health")).to_contain_text("scorer starting")
    expect(page.locator("#learned")).to_contain_text(MARKUP)
    expect(page.locator("#kitchen")).to_contain_text("far counter")

    send(page, "find an apple, pick up the apple")
    expect(page.locator("#ending")).to_have_text("done")
    expect(page.locator("#episode .step").nth(1).locator(".chosen td")).to_have_text(
        ["pick up the apple", "0.99", "1.00", "1.00"]
    )
    trial = Trial(
        source="daily", task=outcomes[0].episode_id, instruction="", plan="", acts=(), success=None
    )
    store.add(trial)
    page.get_by_role("button", name="bad").click()
    expect(page.get_by_role("button", name="bad")).to_have_attribute("aria-pressed", "true")
    assert store.trials()[0].success is False

    shared_ros.tell("go to the trash", MARKUP * 50)
    until(lambda: world.stalled)
    expect(page.locator("#history")).to_contain_text("waiting")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#history .cancelled")).to_have_count(2)
    assert not world.stalled
    send(page, " ")
    expect(page.locator("#ending")).to_have_text("rejected: the instruction is empty")
    page.locator("#history .pick").nth(1).click()
    expect(page.locator("#episode h2")).to_have_text(MARKUP * 50)
    assert all(fits(page, width) for width in (1366, 768, 360))

    console.kill()
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    start_console(shared_ros)
    expect(page.get_by_role("alert")).to_be_hidden()
    page.reload()
    expect(page.locator("#history li")).to_have_count(4)
    expect(page.locator("[aria-pressed=true]")).to_have_text("bad")

    send(page, "go to the trash")
    until(lambda: world.stalled)
    planner.kill()
    page.get_by_role("button", name="Stop").click()
    until(lambda: not world.stalled)  # though this robot is an outside one, with no planner left

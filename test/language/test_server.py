"""Servers that misbehave. A real one is in test/vllm."""

import json
import socket
import threading
import time
import traceback
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from saycan_planner.evaluation.suites.experiment import Experiment
from saycan_planner.language import load_scorer, load_voice
from saycan_planner.language.backends.address import KEY_VARIABLE, find_served
from saycan_planner.language.backends.server import Server
from saycan_planner.language.backends.vllm import VllmScorer
from saycan_planner.nodes.launching.arguments import Arguments
from saycan_planner.planning.errors import InputError, UnavailableError

KEY = 'open/"sesame'


class Handler(BaseHTTPRequestHandler):
    """Its tokens are characters, each with a log-probability of -1."""

    def do_GET(self):
        self.reply(
            200,
            {
                "data": [
                    {"id": "base", "root": "/SmolLM2-135M-Instruct"},
                    {"id": "other", "parent": "base"},
                ]
            },
        )

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/tokenize":
            self.reply(200, {"tokens": list(map(ord, body["prompt"])), "max_model_len": 9999})
        else:
            self.server.asked.append(body)
            self.server.complete(self, body)

    def reply(self, status, content, pause=0):
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        text = json.dumps(content).encode()
        with suppress(OSError):
            for piece in [bytes([byte]) for byte in text] if pause else [text]:
                time.sleep(pause)
                self.wfile.write(piece)

    def log_message(self, *_):
        pass


def rating(table):
    def complete(handler, body):
        logprobs = table(body["logprob_token_ids"])
        choice = {"text": "", "logprobs": logprobs and {"top_logprobs": [logprobs]}}
        choices = [choice | {"index": index} for index in range(len(body["prompt"]))]
        handler.reply(200, {"choices": choices})

    return complete


def each(value):
    return rating(lambda ids: {f"token_id:{token}": value for token in ids})


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, KEY)
    monkeypatch.setattr(ThreadingHTTPServer, "request_queue_size", 128)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.address = f"http://127.0.0.1:{server.server_port}"
        server.asked, server.complete = [], each(-1.0)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_wide_trie_is_asked_for_within_the_servers_limit(server):
    texts = [chr(1000 + number) + "!" * (number % 2) for number in range(300)]
    assert load_scorer(server.address).score("go", texts) == [-len(text) for text in texts]
    assert max(len(body["logprob_token_ids"]) for body in server.asked) == 128


@pytest.mark.parametrize(
    ("complete", "cause"),
    [
        (rating(lambda _: None), "no log-probability"),
        (rating(lambda _: {"token_id:0": -1.0}), "no log-probability"),
        (each(7.5), "not log-probabilities"),
        (each(-90.0), "not log-probabilities"),
        (each(float("nan")), "not log-probabilities"),
        (lambda h, _: h.reply(200, {"choices": []}), "0 answers"),
        (lambda h, _: h.reply(200, h.headers["Authorization"]), "as vLLM does"),
        (lambda h, _: h.reply(500, h.headers["Authorization"]), r"status 500.*Bearer \[key\]"),
        (lambda h, _: h.reply(401, h.headers["Authorization"]), "refused the key"),
        (lambda h, _: h.reply(307, ""), "status 307"),
        (lambda h, _: h.reply(200, "silent", pause=3), "within 2 s"),
        (lambda h, _: h.reply(200, "trickling " * 9, pause=0.2), "within 2 s"),
        (lambda h, _: None, "can't be reached"),
    ],
)
def test_a_fault_is_an_error_that_names_the_server_and_not_the_key(server, complete, cause):
    scorer, server.complete = VllmScorer(Server(server.address, patience=2), "base"), complete
    with pytest.raises(UnavailableError, match=f"{server.address} .*{cause}") as raised:
        scorer.score("go", [" on"])
    assert "sesame" not in "".join(traceback.format_exception(raised.value))


def test_an_outage_ends_an_evaluation_instead_of_counting_against_the_planner(server):
    def answer_only_the_first(handler, body):
        server.complete = lambda handler, _: handler.reply(503, "")
        each(-1.0)(handler, body)

    server.complete = answer_only_the_first
    with pytest.raises(UnavailableError, match="status 503"):
        Experiment("drawers", model=server.address).run()


def test_a_server_that_is_down_or_lacks_a_model_is_found_at_the_start(server):
    with socket.create_server(("127.0.0.1", 0)) as closed:
        port = closed.getsockname()[1]
    with pytest.raises(UnavailableError, match="can't be reached"):
        load_scorer(f"http://127.0.0.1:{port}")
    with pytest.raises(InputError, match=r"called 'reader'.*\['base', 'other'\]"):
        load_voice(f"shipped@{server.address}")
    assert not server.asked


@pytest.mark.parametrize(
    "model",
    [
        "http://me:sesame@host",
        "http://host?key=sesame",
        "a:sesame@http://host",
        "ftp://sesame",
        "me:sesame@host:80",
    ],
)
def test_a_key_in_an_address_never_becomes_a_parameter(model):
    with pytest.raises(InputError, match=KEY_VARIABLE) as raised:
        Arguments(model)
    assert "sesame" not in str(raised.value)


def test_a_key_that_no_header_can_hold_is_not_quoted(monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "open\nsesame")
    with pytest.raises(InputError, match=r"^VLLM_API_KEY may hold only [^\n]*punctuation$"):
        Server("http://127.0.0.1")


def test_addresses_are_read_as_people_write_them():
    assert find_served("HuggingFaceTB/SmolLM3-3B") is None
    served = find_served(" my/planner@HTTP://a:1/v1/, https://[::1]/llm ")
    assert served == ("my/planner", ("HTTP://a:1", "https://[::1]/llm"))

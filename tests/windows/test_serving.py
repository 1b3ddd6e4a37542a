"""The server, on Windows's own event loop."""

import socket
import struct
from contextlib import ExitStack
from pathlib import Path

import pytest

from live_server import Server, eventually
from support import write_words
from wordquery import pipeline

MORE_THAN_SELECT_TAKES = 600


def publish(words):
    pipeline.build(write_words(Path("mine.txt"), words), artifacts="artifacts")


@pytest.mark.parametrize("workers", [1, 2])
def test_it_answers_follows_rebuilds_and_ends_with_its_parent(workers):
    publish("cat")
    with Server("--workers", workers) as server:
        assert server.ask("/").status == 200
        for words in (["dog"], ["кот"]):
            publish(words)
            assert all(server.ask("/v1/list").json["words"] == words for _ in range(8))
        assert server.ask("/v1/list?dict=MINE").status == 404
        server.process.kill()
        eventually(server.is_closed)


def test_the_deepest_strategy_fits_in_a_threads_stack():
    publish(["a" + chr(0x4E00 + i) for i in range(249)])
    terms = "length=2&hard=true&answers_only=true"
    with Server("--seconds", 60) as server:
        assert server.ask(f"/v1/wordle/tree?{terms}").json["max"] == 249
        assert server.ask(f"/v1/wordle?{terms}&strategy=optimal&max_guesses=40").status == 200


def test_it_outlasts_many_connections_and_clients_that_leave_at_once():
    publish("cat")
    with Server() as server, ExitStack() as held:
        for _ in range(20):
            with server.connect() as rude:
                rude.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("HH", 1, 0))
        for _ in range(MORE_THAN_SELECT_TAKES):
            held.enter_context(server.connect())
        assert server.ask("/v1/list").json["words"] == ["cat"]

"""A server under searches and rebuilds."""

import asyncio
import re
import select
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event, current_thread

import psutil
import pytest

from live_server import PATIENCE, SEARCH, Server, eventually, response_of
from support import write_words
from wordquery import LimitError, pipeline
from wordquery._server.dictionaries import Dictionaries
from wordquery._server.limits import INSTANT_SECONDS, MAX_READ_AHEAD, MAX_SLOW
from wordquery._server.threads import _tidily


def publish(words, name="mine"):
    built = pipeline.build(write_words(Path("list.txt"), words), name=name, artifacts="artifacts")
    return built.dictionaries[0].id


def test_slow_searches_leave_room_for_quick_ones_and_end_when_their_callers_leave(folder):
    with Server("--artifacts", folder, "--seconds", 10 * PATIENCE) as server:
        searches = [server.send(SEARCH) for _ in range(MAX_SLOW + 1)]
        ended, _, _ = select.select([each.sock for each in searches], [], [], PATIENCE)
        [refused] = [response_of(each) for each in searches if each.sock in ended]
        assert refused.failure == (503, "busy") and refused.headers["Retry-After"]
        for path in "/v1/ladder?start=ruby&end=gold", "/v1/wordle?clues=cat=gbb&dict=tiny":
            assert eventually(lambda path=path: server.ask(path).status == 200)
        for each in searches:
            each.close()
        assert eventually(lambda: server.ask(f"{SEARCH}&seconds=0.5").status == 200)


def test_a_caller_cannot_have_more_time_than_the_server_allows(folder):
    with Server("--artifacts", folder, "--seconds", 0.3) as server:
        response = server.ask(f"{SEARCH}&seconds={10 * PATIENCE}")
        assert response.status == 200 and "board" in response.json


@pytest.mark.parametrize("behind", [0, 1, MAX_READ_AHEAD])
def test_a_search_ends_when_its_caller_leaves_with_other_requests_behind_it(folder, behind):
    with Server("--artifacts", folder, "--seconds", 10 * PATIENCE) as server:
        search = server.begin(SEARCH)
        search.sock.sendall(b"GET /healthz HTTP/1.1\r\n\r\n" * behind)
        assert server.ask("/healthz").status == 200
        search.close()
    assert server.process.returncode == 0  # it waits for searches that are still running


def test_it_does_not_read_endless_requests_behind_a_search(folder):
    with Server("--artifacts", folder, "--seconds", 10 * PATIENCE) as server:
        search = server.begin(SEARCH)
        search.sock.settimeout(1)
        with pytest.raises(TimeoutError):
            for _ in range(10_000):
                search.sock.sendall(b"GET /healthz?%b HTTP/1.1\r\n\r\n" % (b"x" * 10_000))
        server.process.kill()
        search.close()


def test_no_request_fails_or_mixes_versions_while_workers_follow_rebuilds():
    lists = [["cat", "cot"], ["dog", "dot", "fog"]]
    by_id = {publish(words): words for words in lists}
    pipeline.pack("last.wq", "mine", "artifacts")
    finished = Event()

    def keep_asking(path, key):
        while not finished.is_set():
            response = server.ask(path)
            assert response.status == 200, response.text
            assert response.json[key] == by_id[response.headers["X-Dictionary-Id"]]

    with Server("--workers", 2) as server, ThreadPoolExecutor() as pool:
        asking = [
            pool.submit(keep_asking, "/v1/list", "words"),
            pool.submit(keep_asking, "/v1/wordle?length=3", "candidates"),
        ]
        try:
            for _ in range(5):
                publish(lists[0])
                assert server.ask("/v1/list").json["words"] == lists[0]
                pipeline.unpack("last.wq", artifacts="artifacts")
                assert server.ask("/v1/list").json["words"] == lists[1]
        finally:
            finished.set()
        for each in asking:
            each.result()
    assert server.process.returncode == 0


def test_a_refused_answer_is_freed_without_a_collection():
    made = []

    def work(_):
        made.append(weakref.ref(answer := Event()))

        def refuse():  # clearing its frame would not free what it closes over
            raise LimitError(f"{answer} is too long")

        refuse()

    with pytest.raises(LimitError) as refused:
        _tidily(work, None)
    assert refused.value and made[0]() is None


def test_huge_answers_are_refused_in_little_memory_however_often_they_are_asked_for(folder):
    ladders = "/v1/ladder?start=tickets&end=tickers&via=reeking&all=true&limit=300000"
    with Server("--artifacts", folder, "--seconds", PATIENCE) as server:
        assert server.ask("/healthz").status == 200
        memory = psutil.Process(server.process.pid).memory_info
        before = memory().rss
        for _ in range(8):
            assert server.ask(ladders).failure == (400, "limit")
            assert memory().rss - before < 80e6


def test_a_rebuild_is_checked_once_and_not_on_the_event_loop(monkeypatch):
    publish("cat cot")
    dictionaries, checked_on = Dictionaries("artifacts", "mine", True), []
    dictionaries.refresh()
    rebuilt = publish("dog dot")

    def slow_check(_, deadline):
        time.sleep(2 * INSTANT_SECONDS)
        deadline.check()
        checked_on.append(current_thread())

    async def request():
        await dictionaries.catch_up(None)
        return dictionaries.newest_on_loop(None).id

    async def requests():
        return await asyncio.gather(request(), request(), request())

    monkeypatch.setattr("wordquery._store.snapshot.Snapshot.check", slow_check)
    assert asyncio.run(requests()) == [rebuilt] * 3
    assert len(checked_on) == 1 and checked_on != [current_thread()]


def test_dictionaries_come_and_go_and_a_damaged_one_is_not_taken():
    first = publish("cat cot tact")
    with Server() as server:
        assert server.ask("/healthz").status == 200
        Path("artifacts/mine/manifest.msgpack").write_bytes(b"damaged")
        assert server.ask("/v1/list").headers["X-Dictionary-Id"] == first
        assert server.ask("/v1/info").json["dictionaries"][0]["id"] == first
        assert server.ask("/v1/wordle/score?guess=cat&secret=cot&dict=mine").status == 200
        assert re.search("keeping the old version .* is damaged", server.log)

        Path("artifacts/broken").mkdir()
        Path("artifacts/broken/manifest.msgpack").write_bytes(b"damaged")
        response = server.ask("/v1/list?dict=broken")
        assert response.failure == (503, "damaged") and "artifacts/" not in response.text

        publish("dog", "other")
        assert server.ask("/v1/list?dict=other").json == {"words": ["dog"]}

        running = server.begin(f"{SEARCH}&seconds=1")
        pipeline.remove("mine", "artifacts")
        assert server.ask("/v1/list").failure == (404, "unknown_dictionary")
        assert response_of(running).status == 200
        assert server.ask("/v1/wordle/score?guess=cat&secret=cot").json == {"feedback": "gbg"}
        if (maps := Path(f"/proc/{server.process.pid}/maps")).exists():
            assert eventually(lambda: "artifacts/mine/" not in maps.read_text())

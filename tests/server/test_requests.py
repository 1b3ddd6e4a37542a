"""However a client sends a request, it is read whole or refused."""

import gzip
import http.client
import json
import socket
import subprocess
import time
from pathlib import Path

import pytest

from live_server import PATIENCE
from support import needed

BODY = b'{"text": ["cat", "caf\xc3\xa9"]}'
TEXTS = ["cat", "café"]
UPGRADE = ["Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AAMAAABk"]
CHUNKED = "Transfer-Encoding: chunked"
IN_CHUNKS = b"16;note=1\r\n%b\r\n%x\r\n%b\r\n0\r\n" % (BODY[:22], len(BODY) - 22, BODY[22:])


def request(*headers, body=BODY, line="POST /v1/lookup HTTP/1.1"):
    is_framed = not body or any(each.startswith("Transfer-Encoding") for each in headers)
    size = [] if is_framed else [f"Content-Length: {len(body)}"]
    return "\r\n".join([line, "Host: localhost", *headers, *size, "", ""]).encode() + body


LAST = request("Connection: close", body=b"", line="GET /v1/lookup?text=last HTTP/1.1")


def connect(server):
    connection = server.connect()
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection


def responses(connection):
    """Return each status, with the texts that were looked up or the error's message."""
    found = []
    with connection.makefile("rb") as stream:
        while line := stream.readline():
            status, headers = int(line.split()[1]), http.client.parse_headers(stream)
            if status != 100:
                found.append((status, gist(stream.read(int(headers["Content-Length"])))))
    return found


def gist(body):
    document = json.loads(body)
    if "error" in document:
        return document["error"]["message"]
    return [each["text"] for each in document["results"]]


def exchange(server, data, piece=None):
    with connect(server) as connection:
        for at in range(0, len(data), piece or len(data)):
            connection.sendall(data[at : at + (piece or len(data))])
            time.sleep(0.001)
        return responses(connection)


WHOLE = {
    "plain": request(),
    "h2c": request(*UPGRADE),
    "h2c in chunks": request(*UPGRADE, CHUNKED, body=IN_CHUNKS + b"\r\n"),
    "h2c with no body": request(
        *UPGRADE, body=b"", line="GET /v1/lookup?text=cat&text=caf%C3%A9 HTTP/1.1"
    ),
    "websocket": request("Connection: upgrade", "Upgrade: websocket"),
    "chunks and a trailer": request(CHUNKED, body=IN_CHUNKS + b"Note: 1\r\n\r\n"),
    "GET": request(line="GET /v1/lookup HTTP/1.1"),
    "GET in chunks": request(CHUNKED, body=IN_CHUNKS + b"\r\n", line="GET /v1/lookup HTTP/1.1"),
    "a whole address": request(line="POST http://localhost/v1/lookup HTTP/1.1"),
    "called a form": request("Content-Type: application/x-www-form-urlencoded"),
    "UTF-8 by name": request('Content-Type: application/json; charset="UTF-8"'),
    "a byte order mark": request(body=b"\xef\xbb\xbf" + BODY),
    "UTF-16": request(
        "Content-Type: application/json; charset=utf-16", body=BODY.decode().encode("utf-16")
    ),
    "ASCII called Latin-1": request(
        "Content-Type: text/plain; charset=ISO-8859-1", body=json.dumps({"text": TEXTS}).encode()
    ),
}
REFUSED = {
    "gzip": (request("Content-Encoding: gzip", body=gzip.compress(BODY)), 415, '"gzip"'),
    "gzip in chunks": (
        request("Transfer-Encoding: gzip, chunked", body=IN_CHUNKS + b"\r\n"),
        415,
        '"gzip"',
    ),
    "Latin-1": (request("Content-Type: text/plain; charset=ISO-8859-1"), 415, "iso-8859-1"),
    "unnamed Latin-1": (request(body=BODY.decode().encode("latin-1")), 400, "not UTF-8"),
    "a form": (request(body=b"text=cat"), 400, "send a JSON object"),
    "two documents": (request(body=BODY + BODY), 400, "cannot read the body"),
    "a key twice": (request(body=b'{"text": "a", "text": "b"}'), 400, "more than once"),
    "in both places": (request(line="GET /v1/lookup?text=a HTTP/1.1"), 400, "more than once"),
    "a rounded number": (
        request(body=b'{"seed": 9007199254740993.0}', line="POST /v1/puzzle/wordle HTTP/1.1"),
        400,
        "all its digits",
    ),
}
UNREADABLE = {
    "two lengths": request("Content-Length: 2"),
    "a length and chunks": request(CHUNKED, "Content-Length: 2", body=IN_CHUNKS + b"\r\n"),
    "the same with h2c": request(*UPGRADE, CHUNKED, "Content-Length: 2", body=IN_CHUNKS + b"\r\n"),
    "a bad chunk": request(CHUNKED, body=b"2\r\n{}\r\nzz\r\n"),
    "unescaped letters": request(body=b"", line="GET /v1/lookup?text=café HTTP/1.1"),
    "HTTP/2": b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n",
    "CONNECT": request(body=b"", line="CONNECT /v1/lookup HTTP/1.1"),
}


@pytest.mark.parametrize("piece", [None, 7])
@pytest.mark.parametrize("name", WHOLE)
def test_a_request_is_read_whole_and_so_is_the_next(server, name, piece):
    answers = exchange(server, WHOLE[name] * 2 + LAST, piece)
    assert answers == [(200, TEXTS), (200, TEXTS), (200, ["last"])]


@pytest.mark.parametrize("name", REFUSED)
def test_a_body_that_could_be_misread_is_refused(server, name):
    data, status, words = REFUSED[name]
    refusal, following = exchange(server, data + LAST)
    assert refusal[0] == status and words in refusal[1] and following == (200, ["last"])


@pytest.mark.parametrize("name", UNREADABLE)
def test_what_is_not_http_is_refused_in_its_turn(server, name):
    answer, (status, message) = exchange(server, request() + UNREADABLE[name])
    assert answer == (200, TEXTS) and status == 400 and "not HTTP" in message


@pytest.mark.parametrize("headers", [[], UPGRADE])
def test_a_client_that_waits_for_leave_to_send_its_body_gets_it(server, headers):
    with connect(server) as connection:
        connection.sendall(request("Expect: 100-continue", *headers).removesuffix(BODY))
        assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        connection.sendall(BODY)
        assert responses(connection) == [(200, TEXTS)]


def test_a_refusal_in_place_of_that_leave_ends_the_connection(server):
    head = request("Expect: 100-continue", "Content-Length: 9999999", body=b"")
    assert [status for status, _ in exchange(server, head + LAST)] == [413]


def run(*command):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE)
    assert done.returncode == 0, done.stderr
    return [gist(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--http2"],
        ["--http1.0"],
        ["--http2", "-H", CHUNKED],
        ["--http2", "-H", "Expect: 100-continue"],
        ["-X", "GET"],
    ],
    ids=" ".join,
)
def test_curl(server, options):
    Path("body.json").write_bytes(BODY)
    twice = [f"{server.url}/v1/lookup"] * 2
    quiet = "-q", "-sS", "--noproxy", "*", "-w", r"\n"
    assert run(needed("curl"), *quiet, "-d", "@body.json", *options, *twice) == [TEXTS] * 2


NODE = """
import http from "node:http";
import { text } from "node:stream/consumers";

const url = process.argv[2], body = JSON.stringify({ text: ["cat", "café"] });
for (const sent of [body, new Blob([body]).stream()])
  console.log(await (await fetch(url, { method: "POST", body: sent, duplex: "half" })).text());
for (const [method, headers] of [
  ["POST", {}],
  ["POST", { Expect: "100-continue" }],
  ["POST", { Connection: "Upgrade", Upgrade: "h2c" }],
  ["GET", { "Content-Length": Buffer.byteLength(body) }],
]) {
  const response = await new Promise((resolve) => {
    const request = http.request(url, { method, headers }, resolve);
    request.write(body.slice(0, 9));
    request.end(body.slice(9));
  });
  console.log(await text(response));
}
"""


def test_nodes_fetch_and_http(server):
    Path("client.mjs").write_text(NODE, "utf-8")
    assert run(needed("node"), "client.mjs", f"{server.url}/v1/lookup") == [TEXTS] * 6


JAVA = """
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.*;
import java.net.http.HttpRequest.BodyPublishers;

class Client {
  public static void main(String[] arguments) throws Exception {
    var body = "{\\"text\\": [\\"cat\\", \\"caf\\u00e9\\"]}".getBytes("UTF-8");
    var whole = BodyPublishers.ofByteArray(body);
    var stream = BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body));
    var start = HttpRequest.newBuilder(URI.create(arguments[0]));
    var client = HttpClient.newHttpClient();
    for (var request : new HttpRequest.Builder[] {
      start.copy().POST(whole),
      start.copy().POST(stream),
      start.copy().POST(whole).expectContinue(true),
      start.copy().method("GET", whole),
    })
      System.out.println(client.send(request.build(), HttpResponse.BodyHandlers.ofString()).body());
  }
}
"""


def test_javas_http_client(server):
    needed("javac")  # to run a source file takes the whole kit
    Path("Client.java").write_text(JAVA)
    assert run(needed("java"), "Client.java", f"{server.url}/v1/lookup") == [TEXTS] * 4

import json
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection

from prometheus_client.parser import text_string_to_metric_families

from rubrique import Settings
from rubrique_ingest.wikipedia.job import ingest_dumps
from tests.support import running_server, topic_pages, written, xml_dump

JSON = {"content-type": "application/json"}


def build(tmp_path, topic="Owls"):
    pages = topic_pages({topic: "owl night wing", "Other": "x y z"})
    ingest_dumps([written(tmp_path / "a.xml", xml_dump(pages))], Settings())


def connection(server):
    return HTTPConnection("127.0.0.1", server.client.base_url.port, timeout=60)


def metric(server, name, **labels):
    families = text_string_to_metric_families(server.client.get("/metrics").text)
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


def logged(server):
    return [json.loads(line) for line in server.log.read_text().splitlines() if line.startswith("{")]


def test_two_workers_swap_models_under_load_and_count_every_request(tmp_path, data_dir):
    def ask_until_the_end(_):
        answers = []
        while not done:
            response = server.client.post(
                "/categorize", json={"text": "owl"}, headers={"connection": "close"}
            )
            answers.append(response.json()["categories"][0]["title"])
        return answers

    build(tmp_path, "Topic 0")
    with running_server(data_dir, "--workers", 2) as server, ThreadPoolExecutor(4) as clients:
        done, asking, swaps = False, None, 0
        try:
            asking = clients.map(ask_until_the_end, range(4))
            while (
                swaps < 5 or len({line["pid"] for line in logged(server) if line["event"] == "request"}) < 2
            ):
                swaps += 1
                assert swaps < 500
                build(tmp_path, f"Topic {swaps}")
        finally:
            done = True
        answers = [answer for answers in asking for answer in answers]
        assert len(set(answers)) > 2
        assert metric(server, "rubrique_texts_total", model="en") == len(answers)
        assert metric(server, "rubrique_request_seconds_count", route="/categorize", status="200") > 0


def test_logs_and_metrics_hold_no_text_of_users(fresh_server):
    client = fresh_server.client
    client.post("/categorize?within=hush", json={"text": "hush"})
    client.get("/models/en/categories/hush")
    client.get("/hush")
    metrics = client.get("/metrics").text
    assert "hush" not in fresh_server.log.read_text() + metrics
    assert [(line["route"], line["status"]) for line in logged(fresh_server)[-3:]] == [
        ("/categorize", 422),
        ("/models/{name}/categories/{title}", 404),
        ("other", 404),
    ]


def test_a_logged_exception_loses_its_message():
    script = (
        "import logging, sys; from rubrique_service.http.monitoring import configure_logs; configure_logs()\n"
        "try: int(sys.argv[1])\n"
        "except ValueError: logging.exception('failed')"
    )
    line = subprocess.run([sys.executable, "-c", script, "hush"], capture_output=True, text=True).stderr
    assert "hush" not in line
    assert (json.loads(line)["error"], len(json.loads(line)["stack"])) == ("ValueError", 1)


def test_overload_is_refused_and_a_stopping_server_finishes_its_work(tmp_path, data_dir, monkeypatch):
    monkeypatch.setenv("RUBRIQUE_MAX_PENDING_REQUESTS", "2")
    monkeypatch.setenv("RUBRIQUE_MAX_PENDING_BATCHES", "1")
    build(tmp_path)
    batch = json.dumps({"texts": ["owl night"] * 1000})
    with running_server(data_dir) as server, ExitStack() as opened:

        def together(path, body, count):
            """The statuses of requests that all arrive while the server is paused."""
            clients = [connection(server) for _ in range(count)]
            for client in clients:
                opened.callback(client.close)
                client.request("GET", "/health")
                client.getresponse().read()
            server.process.send_signal(signal.SIGSTOP)
            os.waitpid(server.process.pid, os.WUNTRACED)
            for client in clients:
                client.request("POST", path, body, JSON)
            server.process.send_signal(signal.SIGCONT)
            responses = [client.getresponse() for client in clients]
            return sorted((response.status, response.getheader("retry-after")) for response in responses)

        assert together("/categorize", '{"text": "owl"}', 5) == [(200, None)] * 2 + [(503, "1")] * 3
        assert together("/categorize/batch", batch, 2) == [(200, None), (503, "1")]

        last = opened.enter_context(socket.create_connection(("127.0.0.1", server.client.base_url.port), 60))
        head = "POST /categorize/batch HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
        last.sendall(f"{head}Expect: 100-continue\r\nContent-Length: {len(batch)}\r\n\r\n".encode())
        assert b"100 Continue" in last.recv(100)
        server.process.send_signal(signal.SIGINT)
        last.sendall(batch.encode())
        assert last.makefile("rb").read().count(b'"title":"Owls"') == 1000
        assert server.process.wait(30) == 0

"""The fake Graph server refuses what Meta would, and takes the requests of pywa's own client."""

from contextlib import closing
from datetime import timedelta

import httpx
import pytest
from pywa import WhatsApp, types

from tests.bot.harness import START
from tests.fakes.graph import PHONE_ID, TOKEN, FakeGraph


@pytest.fixture(scope="module")
def graph():
    with closing(FakeGraph(lambda: START)) as graph:
        yield graph


@pytest.fixture
def phone(graph):
    phone = graph.new_phone()
    phone.wrote_at = START
    return phone


def send(graph, phone, kind, content):
    body = {"messaging_product": "whatsapp", "recipient_type": "individual", "to": phone.number, "type": kind}
    url, headers = f"{graph.url}/{PHONE_ID}/messages", {"Authorization": f"Bearer {TOKEN}"}
    return httpx.post(url, json=body | {kind: content}, headers=headers, trust_env=False, verify=False).json()


def buttons(count=3, title="x" * 18, body="x" * 1024):
    replies = [{"type": "reply", "reply": {"id": str(at), "title": f"{at} {title}"}} for at in range(count)]
    return "interactive", {"type": "button", "body": {"text": body}, "action": {"buttons": replies}}


def rows(count=10, title="x" * 24, **more):
    sections = [{"rows": [{"id": str(at), "title": title} for at in range(count)]}]
    action = {"button": "Choose", "sections": sections}
    return "interactive", {"type": "list", "body": {"text": "x"}, "action": action} | more


@pytest.mark.parametrize("message", [("text", {"body": "x" * 4096}), buttons(), rows()])
def test_a_message_at_the_limits_is_taken_inside_the_window_only(graph, phone, message):
    assert "messages" in send(graph, phone, *message)
    phone.wrote_at -= timedelta(hours=24)
    assert send(graph, phone, *message)["error"]["code"] == 131047


@pytest.mark.parametrize(
    "message",
    [
        ("text", {"body": "x" * 4097}),
        ("text", {"body": "x", "preview_url": "no"}),
        ("poem", {"body": "x"}),
        buttons(count=4),
        buttons(title="x" * 19),
        buttons(body="x" * 1025),
        rows(count=11),
        rows(title="x" * 25),
        rows(header={"type": "image", "image": {"id": "1"}}),
    ],
)
def test_a_message_past_a_limit_or_outside_the_specification_is_refused(graph, phone, message):
    assert send(graph, phone, *message)["error"]["code"] == 100
    assert phone.screen == []


def test_pywas_client_builds_messages_that_it_takes(graph, phone):
    with httpx.Client(trust_env=False) as session:
        client = WhatsApp(phone_id=PHONE_ID, token=TOKEN, session=session)
        session.base_url = graph.url
        client.send_message(phone.number, "Ready?", buttons=[types.Button("Yes", "yes")])
    assert (phone.screen[0].text, phone.screen[0].choices) == ("Ready?", [("Yes", None, "yes")])

"""Voice notes in and out."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from arabscore.acoustic.audio import SAMPLE_RATE, decode
from tests.bot.recordings import SHOP, shop
from tests.fakes.graph_spec import MB, GraphFault
from tests.fakes.loop_thread import wait_for

INCOMPLETE = "לא הגיעה אליי בשלמותה"


@pytest.fixture
def elsewhere():
    """A second server on loopback, which would serve the recording to anyone."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests.append(dict(self.headers))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(shop())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}/note"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_an_attempt_gets_one_message_with_its_picture_text_and_buttons(graph, dana):
    dana.begins()
    dana.opens("throat")
    note = dana.voice(shop(), stale_urls=1)
    (message,) = dana.sends(note).messages
    assert graph.media[dana.media_id].lookups == 2
    assert (message.type, message.media.kind, len(message.choices)) == ("button", "image", 3)
    assert f"{dana.attempts[0]['score']} מתוך 100" in message.text
    wait_for(lambda: note["messages"][0]["id"] in graph.typing)
    assert "מילה אחר מילה" in dana.taps("פירוט")


@pytest.mark.parametrize("damage", [lambda data: data[: len(data) // 2], lambda data: data[:-4] + bytes(4)])
def test_a_download_of_the_wrong_size_or_hash_is_not_scored(graph, dana, damage):
    dana.begins()
    assert INCOMPLETE in dana.records(shop(), served=damage(shop()))
    assert graph.media[dana.media_id].lookups > 1
    assert dana.attempts == []


def test_a_file_that_is_too_large_or_gone(graph, dana):
    dana.begins()
    assert "גדול מדי" in dana.records(shop(), size=21 * MB)
    assert "גדול מדי" in dana.records(shop(), served=bytes(21 * MB))
    note = dana.voice(shop())
    del graph.media[dana.media_id]
    assert INCOMPLETE in dana.sends(note)


@pytest.mark.parametrize("way", ["url", "redirect"])
def test_the_token_goes_to_no_other_server(dana, elsewhere, way):
    dana.begins()
    assert INCOMPLETE in dana.records(shop(), **{way: elsewhere.url})
    assert elsewhere.requests == []


def test_a_redirect_within_the_configured_server_is_followed(graph, dana):
    dana.begins()
    assert dana.records(shop(), redirect=f"/files/{graph.store(shop())}/1").photo


def test_the_model_answer_is_a_voice_note_that_is_uploaded_once_while_meta_keeps_it(bot, graph, dana):
    note, _ = dana.begins().messages
    assert note.wire["voice"] is True
    assert len(decode(note.media.data)) > SAMPLE_RATE / 2
    assert dana.opens("shop").messages[0].wire == note.wire

    del graph.media[note.wire["id"]]
    again = dana.opens("shop")
    assert again.voice == note.media.data
    bot.waits(days=26)
    assert dana.opens("shop").messages[0].wire != again.messages[0].wire


def test_a_prompt_whose_upload_is_refused_goes_as_text(graph, dana):
    dana.begins()
    graph.faults["media"].append(GraphFault("Media upload error", 131053))
    prompt = dana.taps("לאט")
    assert SHOP in prompt
    assert not prompt.voice


def test_a_second_try_does_not_send_the_voice_note_twice(dana):
    dana.begins()
    dana.phone.faults += [None, GraphFault("Pair rate limit hit", 131056)]
    assert [message.type for message in dana.opens("shop").messages] == ["audio", "list"]

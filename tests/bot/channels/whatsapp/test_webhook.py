"""What Meta sends: signed, batched, repeated, late and out of order."""

import json
from datetime import timedelta

import httpx
import pytest

from tests.bot.channels.whatsapp.scenes import MENU
from tests.bot.keys import msg
from tests.bot.recordings import PIANO, shop
from tests.bot.users import WhatsAppUser
from tests.fakes.graph import PHONE_ID, VERIFY_TOKEN, sign
from tests.shared import shared

SAMPLE_IDS = {"number": "972987654321", "user_id": "US.13491208655302741918"}


@pytest.mark.parametrize(
    ("mode", "token", "status"),
    [
        ("subscribe", VERIFY_TOKEN, 200),
        ("subscribe", "שגוי", 403),
        ("subscribe", "", 403),
        ("", VERIFY_TOKEN, 403),
    ],
)
def test_the_handshake(graph, mode, token, status):
    query = {"hub.mode": mode, "hub.verify_token": token, "hub.challenge": "1158201444"}
    response = httpx.get(graph.webhook, params=query, trust_env=False, verify=False)
    assert response.status_code == status
    assert (response.text == "1158201444") == (status == 200)


def test_the_signature_is_of_the_raw_body(bot, graph, dana):
    body = graph.envelope([dana.text("תפריט")])
    raw = json.dumps(body, ensure_ascii=False, indent=3).encode()
    for wrong in ("", "sha256=", sign(raw, "another secret"), sign(json.dumps(body).encode()), sign(raw)[7:]):
        assert graph.post_body(raw, wrong) == 403
    assert bot.sql("SELECT * FROM people") == []
    assert graph.post_body(raw) == 200
    assert MENU in dana.reply()


def test_every_entry_change_message_and_status_of_a_batch_counts(bot, graph, dana):
    delivered, read = (dana.says("תפריט").messages[0].id for _ in range(2))
    others = [WhatsAppUser(bot, name) for name in ("Avi", "Ben", "Gal", "Hila")]
    first, second, third, fourth = (user.text("היי") for user in others)
    unreadable = {"type": "text", "id": "wamid.broken"}
    together = {
        "contacts": second["contacts"] + first["contacts"],
        "messages": [*first["messages"], unreadable, *second["messages"]],
        "statuses": graph.status(delivered)["statuses"] + graph.status(read)["statuses"],
    }
    together["statuses"][1]["status"] = "read"
    assert graph.post_body(graph.envelope([together, third], [fourth])) == 200
    for user in others:
        assert msg("welcome-named", name=user.phone.name) in user.reply()
    assert [send["delivered"] for send in dana.rows("whatsapp_sends")] == [True, True]


def test_a_body_of_three_megabytes_is_taken_and_one_that_is_no_json_is_not(graph, dana):
    assert (
        graph.post_body(json.dumps(graph.envelope([dana.text("תפריט")])).encode() + b" " * 3 * 2**20) == 200
    )
    assert MENU in dana.reply()
    assert graph.post_body(b"\xff{") == 400


def test_a_message_that_cannot_be_stored_gets_no_200_and_is_answered_when_it_comes_again(bot, graph, dana):
    body = graph.envelope([dana.text("תפריט")])
    with bot.failing_inserts("inbox"):
        assert graph.post_body(body) == 500
    assert graph.post_body(body) == 200
    assert len(dana.rows("inbox")) == 1
    assert MENU in dana.reply()


def test_a_repeat_in_other_bytes_is_scored_once(graph, dana):
    dana.begins()
    note = dana.voice(shop())
    graph.post(note, note)
    assert graph.post_body(json.dumps(graph.envelope([note]), indent=1).encode()) == 200
    assert dana.reply().photo
    assert len(dana.attempts) == 1


def test_a_late_note_goes_to_the_prompt_that_was_on_screen_and_a_quote_outranks_that(bot, dana):
    first = dana.begins()
    bot.waits(seconds=5)
    late = dana.voice(shop())
    bot.waits(seconds=5)
    assert PIANO in dana.taps(msg("button-skip"))
    dana.sends(late)
    dana.records(shop(), quoting=first)
    assert [attempt["sentence_id"] for attempt in dana.attempts] == ["shop", "shop"]


def test_a_batch_is_answered_in_the_order_in_which_it_was_written(bot, graph, dana):
    earlier = dana.text("תפריט")
    bot.waits(seconds=1)
    graph.post(dana.text("עזרה"), earlier)
    assert [reply.text.partition("\n")[0] for reply in dana.replies()] == [MENU, msg("help-title")]


def test_a_repeat_does_not_bring_back_someone_who_was_erased(bot, graph, dana):
    hello = dana.text("היי")
    dana.sends(hello)
    dana.says("מחיקה")
    assert msg("forget-done") in dana.taps(msg("button-erase"))
    graph.post(hello)
    assert dana.replies() == []
    assert bot.sql("SELECT * FROM aliases") == []
    assert bot.sql("SELECT * FROM whatsapp_contacts") == []


def test_messages_to_another_number_of_the_same_app_are_left_alone(bot, graph, dana):
    assert (
        graph.post_body(json.dumps(graph.envelope([dana.text("היי")])).replace(PHONE_ID, "7").encode()) == 200
    )
    assert bot.sql("SELECT * FROM people") == []


def sample(name, graph):
    """As if it were sent now, to our number. The samples share their ids, which would make them repeats."""
    body = json.loads(shared(f"platforms/whatsapp_webhooks/{name}.json").read_text())
    value = body["entry"][0]["changes"][0]["value"]
    value["metadata"]["phone_number_id"] = PHONE_ID
    for item in value.get("messages", []) + value.get("user_preferences", []):
        item |= {"timestamp": graph.timestamp(), "id": f"wamid.{name}"}
    return body, value


def test_the_sample_messages(bot, graph):
    user = WhatsAppUser(bot, **SAMPLE_IDS)
    user.begins()
    graph.media["1234567890987654321"] = graph.media[graph.store(shop())]
    for name, expected in {
        "message.text": msg("trouble-unknown-text"),
        "message.voice": msg("result-headline"),
        "message.audio": msg("result-headline"),
        "message.document": msg("trouble-not-audio"),
        "message.unsupported": msg("trouble-not-audio"),
        "callback_button.button": msg("trouble-stale-button"),
        "callback_button.quick_reply": msg("trouble-stale-button"),
        "callback_selection.callback": msg("trouble-stale-button"),
    }.items():
        assert graph.post_body(sample(name, graph)[0]) == 200
        assert expected in user.reply(), name
        bot.now += timedelta(minutes=1)  # Or two that are not recordings would be taken for an album.
    assert graph.post_body(sample("message.reaction", graph)[0]) == 200
    assert user.replies() == []

    assert graph.post_body(sample("system.phone_number_change", graph)[0]) == 200
    assert {alias["chat"] for alias in bot.sql("SELECT chat FROM aliases")} == {"972912345678"}


def test_the_sample_statuses_and_preference(bot, graph):
    user = WhatsAppUser(bot, **SAMPLE_IDS)
    for name in ("message_status.delivered", "message_status.failed"):
        body, value = sample(name, graph)
        value["statuses"][0]["id"] = user.says("תפריט").messages[0].id
        assert graph.post_body(body) == 200
    bot.settle_all()
    assert [send["delivered"] for send in user.rows("whatsapp_sends")] == [True, False]

    bot.sql("UPDATE whatsapp_contacts SET muted = TRUE")
    body, value = sample("user_marketing_preferences.resume", graph)
    value["user_preferences"][0]["wa_id"] = user.phone.number
    assert graph.post_body(body) == 200
    assert not user.rows("whatsapp_contacts")[0]["muted"]


def test_each_sample_as_it_is_gets_a_200_and_years_late_sends_nothing(bot, graph):
    user = WhatsAppUser(bot, **SAMPLE_IDS)
    paths = sorted(shared("platforms/whatsapp_webhooks").glob("*.json"))
    assert {graph.post_body(path.read_bytes()) for path in paths} == {200}
    assert user.replies() == []
    assert user.rows("inbox")

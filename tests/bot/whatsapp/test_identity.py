"""A person keeps their progress when their phone number or their business-scoped id changes."""

import pytest

from tests.bot.recordings import PIANO, shop
from tests.bot.users import WhatsAppUser
from tests.bot.whatsapp.scenes import first_prompt, joins, opens_class


def moves_on(user):
    user.begins()
    user.taps("לדלג")


def is_remembered(user):
    return PIANO in user.says("תרגול")


def renumbers(bot, user, *, number=True):
    """Returns Meta's notice, not yet delivered."""
    graph, phone = bot.graph, user.phone
    bot.waits(minutes=1)
    old, user_id = phone.user_id, graph.new_user_id()
    system = {
        "type": "user_changed_user_id",
        "body": f"User A changed from {old} to {user_id}",
        "user_id": user_id,
    }
    if number:
        system["wa_id"] = graph.new_number()
    notice = graph.message(phone, "system", system)
    phone.number, phone.user_id = system.get("wa_id", phone.number), user_id
    bot.waits(minutes=1)
    return notice


@pytest.mark.parametrize("change", ["number", "user_id"])
def test_one_id_changes_with_no_notice(bot, graph, dana, change):
    moves_on(dana)
    bot.waits(minutes=1)
    setattr(dana.phone, change, getattr(graph, f"new_{change}")())
    assert is_remembered(dana)


@pytest.mark.parametrize("missing", ["number", "user_id"])
def test_someone_is_known_by_one_id_until_both_show(bot, graph, missing):
    user = WhatsAppUser(bot, **{missing: None})
    moves_on(user)
    setattr(user.phone, missing, getattr(graph, f"new_{missing}")())
    assert is_remembered(user)


def test_someone_takes_a_username_and_hides_their_number(dana):
    moves_on(dana)
    dana.phone.number = None
    assert is_remembered(dana)


def test_both_ids_change_and_the_prompt_stays_open(bot, graph, dana):
    dana.begins()
    graph.post(renumbers(bot, dana))
    assert dana.records(shop()).photo


def test_the_id_of_someone_with_no_number_changes(bot, graph):
    user = WhatsAppUser(bot, number=None)
    moves_on(user)
    graph.post(renumbers(bot, user, number=False))
    assert is_remembered(user)


def test_the_notice_comes_after_they_wrote_from_the_new_number(bot, graph, dana):
    joins(dana, opens_class(bot.student("Teacher"))["wa.me"])
    first_prompt(dana)
    dana.taps("לדלג")
    notice = renumbers(bot, dana)
    assert "איך לפנות" in dana.says("היי")
    graph.post(notice)
    assert is_remembered(dana)
    assert "🏫 ערבית" in dana.says("שיעורי בית")
    assert len(bot.sql("SELECT * FROM whatsapp_contacts")) == 1


def test_a_late_message_from_the_old_number_is_answered_at_the_new_one(bot, graph, dana):
    moves_on(dana)
    late = dana.text("תרגול")
    graph.post(renumbers(bot, dana))
    assert PIANO in dana.sends(late)


def test_the_next_owner_of_a_number_that_was_given_up_is_someone_else(bot, graph, dana):
    moves_on(dana)
    number = dana.phone.number
    graph.post(renumbers(bot, dana))
    assert "איך לפנות" in WhatsAppUser(bot, "Other", number=number).says("היי")
    assert is_remembered(dana)

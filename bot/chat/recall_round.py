"""An exercise whose round takes sentences up their rungs. A question's item is one of `item_of`."""

from collections.abc import Sequence

from bot.chat import feedback, meanings, recall, sentences
from bot.chat.activity import Activity, Expected, Take
from bot.chat.exercise import Exercise, Posed
from bot.chat.exercise_activity import activity_of
from bot.chat.exercise_state import Place, Question, Round
from bot.chat.turn import Turn
from bot.course import Sentence
from bot.learning.recall import Rung, item_of, parse_item
from bot.messages import Choice, Line
from bot.store import standings


class RecallRound(Exercise):
    skippable = True

    def activity(self) -> Activity:
        return activity_of(self, question_taps={"hint": self._hint})

    async def climbing(self, turn: Turn, sentence_ids: Sequence[str]) -> list[Question]:
        """Each from its own rung up. One rung is asked of all before the next, so no answer is an echo."""
        stood = await standings.by_sentence(turn.session, turn.person.id)
        return [
            Question("say", item_of(id, rung))
            for rung in Rung
            for id in sentence_ids
            if id not in stood or stood[id].rung <= rung
        ]

    async def pose(self, turn: Turn, place: Place, slow: bool) -> Posed | None:
        if (sentence := _sentence(turn, place)) is None:
            return None
        cue = await recall.cue(turn, sentence, place.question.item, slow=slow)
        buttons = [
            *([self.button(turn, "button-hint", "hint", place)] if cue.has_hint else []),
            *([self.button(turn, "button-slow", "slow", place)] if cue.speech and not slow else []),
            self._onward(turn, place),
        ]
        heading = self.heading(turn, place, turn.texts(f"button-{self.name}"))
        return Posed([*heading, *cue.lines], buttons=buttons, speech=cue.speech, aloud=True)

    async def expected(self, turn: Turn, place: Place) -> Expected | None:
        if (sentence := _sentence(turn, place)) is None:
            return None
        is_hidden = parse_item(place.question.item)[1] is not Rung.READ
        help = self.button(turn, *(("button-hint", "hint") if is_hidden else ("button-slow", "slow")), place)
        ways_on = [help, self._onward(turn, place), turn.menu_button]
        options = sentences.options_for(turn, sentence)
        return Expected(sentence.phrase(turn.feminine), options, ways_on, secret=is_hidden)

    async def heard(self, turn: Turn, place: Place, take: Take) -> None:
        if (sentence := _sentence(turn, place)) is None:
            return
        texts, result = turn.texts, take.result
        outcome, climbed = await recall.store(turn, self.name, place.question.item, take, reviewing=False)
        news = [*outcome.news, *await self.count(turn, place, climbed, result.score)]
        if take.passed and place.is_current:
            await self.give_verdict(turn, place, [*feedback.headline(texts, result), *news])
            return
        lines = feedback.summary(texts, result, [*news, *meanings.solved(turn, sentence)], has_details=False)
        choices = [
            self.button(turn, "button-again", "show", place),
            self._onward(turn, place),
            turn.menu_button,
        ]
        turn.say(lines, choices, media=take.card, about=self.about(place))

    def from_meaning(self, done: Round) -> list[Question]:
        """The round's questions on that rung, answered or skipped."""
        return [each for each in done.questions if parse_item(each.item)[1] is Rung.MEANING]

    async def closing(self, turn: Turn, done: Round) -> tuple[list[Line], list[Choice]]:
        _, choices = await super().closing(turn, done)
        asked = self.from_meaning(done)
        known = sum(bool(each.correct) for each in asked)
        return turn.texts.lines("recall-tally", strong=True, known=known, total=len(asked)), choices

    async def _hint(self, turn: Turn, place: Place) -> None:
        if place.is_current:
            await recall.give_hint(turn, place.question.item)
        await self.show(turn, place)

    def _onward(self, turn: Turn, place: Place) -> Choice:
        return self.button(turn, "button-skip" if place.is_open else "button-next", "next", place)


def _sentence(turn: Turn, place: Place) -> Sentence | None:
    return turn.course.sentence(parse_item(place.question.item)[0])

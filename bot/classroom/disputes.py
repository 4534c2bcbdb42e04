"""A teacher's ruling on a take: one that a student asked to have checked, or any that they let be heard."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from zoneinfo import ZoneInfo

from sqlalchemy.ext.asyncio import AsyncSession

from arabscore import Result, Verdict
from bot.classroom.model import Classroom
from bot.learning.labels import Labels, sounds_of, stand_ins
from bot.learning.marks import OVERRULED_AT_MOST, Mark
from bot.learning.standing import after_correction, after_ruling
from bot.store import attempts, classes, disputes, people, records, standings, takes
from bot.store.class_models import Dispute, Member, Role
from bot.store.ids import number
from bot.store.models import Attempt, Person

MAX_WAITING = 10
"""Of one student, so that nobody can bury the others' or keep recordings without end."""
_TAKE = "a"


class Refusal(StrEnum):
    ALREADY = "already"
    EXPIRED = "expired"
    TOO_MANY = "too-many"


@dataclass(frozen=True)
class Case:
    dispute: Dispute | None
    """None for a take that nobody has disputed or ruled on."""
    student: Member
    person: Person
    attempt: Attempt
    result: Result

    @property
    def name(self) -> str:
        """In a button."""
        return str(self.dispute.id) if self.dispute else take_name(self.attempt.id)

    @property
    def upheld(self) -> bool | None:
        return self.dispute.upheld if self.dispute else None

    @property
    def labels(self) -> Labels:
        return disputes.ruling_of(self.dispute, self.attempt).labels if self.dispute else {}

    @property
    def mark(self) -> Mark:
        day = self.attempt.created_at.astimezone(ZoneInfo(self.person.zone)).date()
        attempt, excellent = self.attempt, self.result.verdict is Verdict.EXCELLENT
        return Mark(day, attempt.score, excellent, attempt.overruled, attempt.lowered)

    @property
    def can_be_lowered(self) -> bool:
        """A take with one bad word can score over 90. Asking for a second opinion never costs points."""
        return self.dispute is None and not self.mark.excellent and self.mark.given > OVERRULED_AT_MOST

    @property
    def flags(self) -> list[tuple[str, str]]:
        """The expected and the heard sound of each flag."""
        sounds = (sound for word in self.result.words for sound in word.sounds if sound.flagged)
        return list(dict.fromkeys((sound.ipa, sound.heard) for sound in sounds if sound.heard))

    @property
    def false_flags(self) -> list[tuple[str, str]]:
        """Only these can become floors."""
        return self.flags if self.upheld else []


async def own_attempt(
    session: AsyncSession, classroom: Classroom, person_id: int, attempt_id: int | None
) -> Attempt | None:
    """None unless the person studies in the class, and it has the sentence."""
    attempt = await attempts.find(session, person_id, attempt_id)
    in_class = attempt and person_id in classroom.students and classroom.teaches(attempt.sentence_id)
    return attempt if in_class else None


async def refusal(session: AsyncSession, class_id: int, attempt: Attempt) -> Refusal | None:
    if await disputes.of_attempt(session, attempt.id):
        return Refusal.ALREADY
    if attempt.blob_id is None:
        return Refusal.EXPIRED
    waiting = sum(each.person_id == attempt.person_id for each in await disputes.waiting(session, class_id))
    return Refusal.TOO_MANY if waiting >= MAX_WAITING else None


def open_dispute(session: AsyncSession, class_id: int, attempt: Attempt, *, shared: bool) -> Dispute:
    """`shared` is the student's consent to training on it, which counts only where the platform allows."""
    dispute = Dispute(
        class_id=class_id,
        person_id=attempt.person_id,
        attempt_id=attempt.id,
        blob_id=attempt.blob_id,
        shared=shared and disputes.may_train_on(attempt.channel),
    )
    session.add(dispute)
    return dispute


def take_name(attempt_id: int) -> str:
    """Finds the case only while its student lets the teachers listen."""
    return f"{_TAKE}{attempt_id}"


async def find_case(session: AsyncSession, classroom: Classroom, name: str) -> Case | None:
    """By its dispute's id or its `take_name`. Locked, so that two teachers cannot both rule on it."""
    id, class_id = number(name.removeprefix(_TAKE)), classroom.row.id
    if id is None:
        return None
    if not name.startswith(_TAKE):
        dispute = await disputes.find(session, class_id, id)
        attempt = await session.get(Attempt, dispute.attempt_id) if dispute else None
    else:
        heard = await takes.audible(session, class_id, classroom.students, id)
        if not (heard and classroom.teaches(heard[0].sentence_id)):
            return None
        attempt = await session.get(Attempt, id, with_for_update=people.LOCK)
        known = await disputes.of_attempt(session, id)
        dispute = await disputes.find(session, class_id, known.id) if known else None
    student = await classes.member(session, class_id, attempt.person_id, Role.STUDENT) if attempt else None
    if attempt is None or student is None:
        return None
    return Case(
        dispute,
        student,
        await session.get_one(Person, attempt.person_id),
        attempt,
        attempts.result_of(attempt),
    )


async def next_case(session: AsyncSession, classroom: Classroom, after_id: int) -> Case | None:
    """The oldest that waits after that one, or else the oldest of all."""
    waiting = await disputes.waiting(session, classroom.row.id)
    dispute = next((each for each in waiting if each.id > after_id), waiting[0] if waiting else None)
    return await find_case(session, classroom, str(dispute.id)) if dispute else None


async def rule_on(
    session: AsyncSession, case: Case, today: date, *, upheld: bool, lowers: bool = False
) -> Case | None:
    """None if it was decided before. The first ruling stands."""
    if case.upheld is not None:
        return None
    person_id, attempt = case.person.id, case.attempt
    dispute = case.dispute or open_dispute(session, case.student.class_id, attempt, shared=False)
    before = case.mark
    attempt.lowered = lowers and case.can_be_lowered
    dispute.upheld, attempt.overruled = upheld, upheld != case.mark.excellent
    await session.flush()
    if case.mark != before and (standing := await standings.find(session, person_id, attempt.sentence_id)):
        marks = (await records.marks(session, [person_id], [attempt.sentence_id]))[person_id][
            attempt.sentence_id
        ]
        best, mastered = max(each.score for each in marks), any(each.is_right for each in marks)
        new = after_ruling(standing) if upheld else after_correction(standing, best, mastered, today)
        await standings.save(session, person_id, new)
    return replace(case, dispute=dispute)


def label(case: Case, place: int | None, said: str) -> bool:
    """Only a take that was ruled wrong takes one, and only one of those that are offered."""
    sound = sounds_of(case.result).get(place) if place is not None else None
    if (
        case.dispute is None
        or case.upheld is not False
        or sound is None
        or said not in (sound.ipa, *stand_ins(sound))
    ):
        return False
    case.dispute.said = (case.dispute.said or {}) | {str(place): said}
    return True


async def to_donate(session: AsyncSession, person_id: int, attempt_id: int | None) -> Dispute | None:
    """The ruling on one of their own takes, if it is still kept and may be trained on."""
    attempt = await attempts.find(session, person_id, attempt_id)
    if attempt is None or attempt.blob_id is None or not disputes.may_train_on(attempt.channel):
        return None
    return await disputes.of_attempt(session, attempt.id)

class-heading = 🏫 { $name }
list-and-more = { $names } and { $count } more
short-date = { $day }/{ $month }

button-no = No
button-not-now = Not now
button-join = 🏫 Classes
button-join-another = ➕ Another class
button-join-on = 🏫 Finish joining
button-i-teach = I am a teacher
join-ask-code = What is the class code that your teacher gave you?
join-bad-code = That code does not work. Type it again, or ask your teacher for the current one.
code-too-many = Too many wrong codes. Try again in an hour.
join-welcome = Ahlan! Here you practise spoken Arabic with { $teachers }.
join-ask-name = ✏️ To join, type your first and last name.
join-bad-name = ✏️ That does not look like a name. What is your full name?
join-done = ✔️ You have joined as { $name }.
join-waiting = ⏳ Your teacher has to let you in, and I will tell you when they do. You can practise meanwhile.
join-refused = Your request to join was declined. You can go on practising without the class.
join-declined = All right. You can learn without a class too.

button-my-class =
    { $count ->
        [0] 🏫 My class
       *[other] 📝 Homework ({ $count })
    }
button-leave = 🚪 Leave the class
button-yes-leave = Yes, leave
class-none = You have not joined a class yet.
class-ask-leave = Leave the class? You keep your progress. Its teachers are told, and their gradebook keeps your marks up to now. They see and hear nothing more.
class-left = You have left the class.
class-removed = You were removed from the class. You keep your progress, and can go on practising.
class-closed = The class is closed. Practice goes on as usual.
homework-none = There is no homework now.
homework-own =
    { $state ->
        [done] ✅ { $title }: done
        [late] ⏰ { $title }: { $left } of { $total } left, was due on { $due }
       *[open] 📝 { $title }: { $left } of { $total } left, due on { $due }
    }
homework-new =
    📝 Homework: { $title }
    { $count ->
        [one] One sentence
       *[other] { $count } sentences
    }, due on { $day } { $due }.
homework-moved = 📝 “{ $title }” is now due on { $day } { $due }.
homework-cancelled = The homework “{ $title }” is cancelled.
homework-finished = 📝 You have finished the homework “{ $title }”!
voice-teacher = 🎙 In your teacher’s voice

button-dispute = 🙋 I said it right
button-dispute-send = Send
button-dispute-share = Send and donate
dispute-ask = Send the recording to your teacher to check? It is kept until they decide.
dispute-ask-share = “Send and donate”: it is also kept after that, in a file without your name, and may be used to improve the automatic grader.
dispute-sent = ✔️ Sent. I will tell you the decision.
dispute-shared = Thank you! You can take the donation back in the settings, under Privacy.
dispute-already = Your teacher already has that recording.
dispute-expired = That recording has been deleted. Record again, and send the new one.
dispute-too-many = Many of your recordings are already waiting. You can send more once they are checked.
dispute-upheld = 🟢 Your teacher says you were right! The sentence now counts as excellent.
dispute-rejected = 🎧 Your teacher listened, and the score stands. Try again.
dispute-reply = 💬 Your teacher’s reply to your recording:

student-left = 🚪 { $name } has left the class. The gradebook keeps their marks.
student-erased = 🚪 A student has erased their data, and is no longer in the class or its gradebook.
homework-mark = 🎯 Pass mark: { $mark }
homework-below-mark = 📝 For the homework, this sentence needs { $mark } or more.
homework-new-mark = 📝 “{ $title }” has a new pass mark.
homework-no-mark = 📝 “{ $title }” no longer has a pass mark.
homework-reminder =
    ⏰ “{ $title }” is due { $days ->
        [1] tomorrow
       *[other] on { $day }
    }. Left: { $left } of { $total }.
button-hearing = 🎧 Who hears me
button-be-heard = Yes, they may
button-stay-unheard = No, thanks
hearing-ask =
    🎧 May this class’s teachers listen to your recordings, and answer you?
    Only to what you record in this class from now on. Homework recordings are then kept until a week after it is due.
    You can learn and hand in homework either way, and change your mind under “My class”.
hearing-now =
    { $heard ->
        [0] At present they hear only a recording that you ask them to check.
       *[other] At present they can listen to your recordings.
    }
hearing-allowed = ✔️ The teachers can listen to what you record in this class from now on.
hearing-refused = ✔️ The teachers hear only a recording that you ask them to check.
ruling-news =
    { $ruling ->
        [raised] 🟢 Your teacher listened, and says you were right! The sentence now counts as excellent.
        [praised] 🟢 Your teacher listened: well said!
        [lowered] 🎧 Your teacher listened, and heard a mistake that I missed. This recording now counts as { $score }. Try again.
       *[stands] 🎧 Your teacher listened, and the score stands. Try again.
    }
voice-own = 🎧 In the voice note: your recording.
voice-own-then-teacher = 🎧 In the voice note: first you, then your teacher.
button-donate = 🎁 Donate this take
button-yes-donate = Yes, donate it
donation-ask = Donate this recording? It is then kept, with your teacher’s ruling, in a file without your name, and may be used to improve the automatic grader.
message-from = 📣 From { $name }:

button-begin = למשפט הראשון
button-continue = להמשיך בתרגול
button-again = 🔁 שוב
button-next = הבא ⬅️
button-skip = לדלג
button-details = 🔍 פירוט
button-topics = 📚 נושאים
button-unmastered = למשפטים שנשארו

prompt-place = { $topic } · משפט { $number } מתוך { $total }
prompt-meaning = 💬 { $meaning }
prompt-translit = { $translit }
prompt-arabic = { $arabic }
prompt-record = 🎤 עכשיו אומרים את זה בהודעה קולית.
prompt-best = 🎤 השיא שלך כאן: { $best }. אפשר להקליט שוב.

topics-title = איזה נושא לתרגל?
topics-legend = ⭐ – משפטים שכבר יצאו מצוין.
topics-choice = { $title }{ $mastered ->
        [0] { "" }
       *[other] { " " }· ⭐ { $mastered } מתוך { $total }
    }

end-title = 🎉 זה היה המשפט האחרון בקורס!
end-all-mastered = כל המשפטים יצאו מצוין. יעטיכ אלעאפיה!
end-some-left =
    { $left ->
        [one] נשאר עוד משפט אחד שלא קיבל ״מצוין״.
       *[other] נשארו עוד { $left } משפטים שלא קיבלו ״מצוין״.
    }

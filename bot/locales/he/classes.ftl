class-heading = 🏫 { $name }
list-and-more = { $names } ועוד { $count }
short-date = { $day }.{ $month }

button-no = לא
button-not-now = לא עכשיו
button-join = 🏫 כיתה
button-join-another = ➕ עוד כיתה
button-join-on = 🏫 להשלים הצטרפות
button-i-teach = אני מורה
join-ask-code = מה קוד הכיתה שקיבלת מהמורה?
join-bad-code = הקוד הזה לא מתאים. אפשר להקליד שוב, או לבקש מהמורה את הקוד העדכני.
code-too-many = יותר מדי קודים שגויים. אפשר לנסות שוב בעוד שעה.
join-welcome = אהלן! כאן מתרגלים ערבית מדוברת עם { $teachers }.
join-ask-name =
    ✏️ כדי להצטרף, { $gender ->
        [masculine] תכתוב
        [feminine] תכתבי
       *[unknown] כותבים
    } כאן שם פרטי ושם משפחה.
join-bad-name = ✏️ זה לא נראה כמו שם. מה השם המלא שלך?
join-done = ✔️ הצטרפת בשם { $name }.
join-waiting = ⏳ ההצטרפות מחכה לאישור המורה, ואעדכן אותך. בינתיים אפשר לתרגל.
join-refused = הבקשה להצטרף לא אושרה. אפשר להמשיך לתרגל בלי הכיתה.
join-declined = בסדר. אפשר ללמוד גם בלי כיתה.

button-my-class =
    { $count ->
        [0] 🏫 הכיתה שלי
       *[other] 📝 שיעורי בית ({ $count })
    }
button-leave = 🚪 לעזוב את הכיתה
button-yes-leave = כן, לעזוב
class-none = עוד לא הצטרפת לכיתה.
class-ask-leave = לעזוב את הכיתה? ההתקדמות נשארת אצלך. המורים יקבלו הודעה, והציונים שלך עד עכשיו יישארו בגיליון שלהם. מעבר לזה הם לא יראו ולא ישמעו כלום.
class-left = עזבת את הכיתה.
class-removed = הוצאת מהכיתה. ההתקדמות שלך נשמרת, ואפשר להמשיך לתרגל.
class-closed = הכיתה נסגרה. אפשר להמשיך לתרגל כרגיל.
homework-none = אין כרגע שיעורי בית.
homework-own =
    { $state ->
        [done] ✅ { $title }: סיימת
        [late] ⏰ { $title }: נשארו { $left } מתוך { $total }, המועד עבר ב־{ $due }
       *[open] 📝 { $title }: נשארו { $left } מתוך { $total }, עד { $due }
    }
homework-new =
    📝 שיעורי בית: { $title }
    { $count ->
        [one] משפט אחד
       *[other] { $count } משפטים
    }, עד { $day } { $due }.
homework-moved = 📝 מועד חדש ל״{ $title }״: עד { $day } { $due }.
homework-cancelled = שיעורי הבית ״{ $title }״ בוטלו.
homework-finished = 📝 סיימת את שיעורי הבית ״{ $title }״!
voice-teacher = 🎙 בקול של המורה

button-dispute = 🙋 אמרתי נכון
button-dispute-send = לשלוח
button-dispute-share = לשלוח ולתרום
dispute-ask = לשלוח את ההקלטה לבדיקה של המורה? היא תישמר עד להחלטה.
dispute-ask-share = ״לשלוח ולתרום״: היא תישמר גם אחר כך, בלי השם שלך בקובץ, ותוכל לשמש לשיפור הבודק האוטומטי.
dispute-sent = ✔️ נשלח. אעדכן אותך כשתהיה החלטה.
dispute-shared = תודה! אפשר לבטל את התרומה בהגדרות, תחת ״פרטיות״.
dispute-already = ההקלטה הזאת כבר אצל המורה.
dispute-expired = ההקלטה הזאת כבר נמחקה. אפשר להקליט שוב ולשלוח את החדשה.
dispute-too-many = כבר הרבה הקלטות שלך מחכות למורה. אפשר לשלוח עוד אחרי שייבדקו.
dispute-upheld = 🟢 לפי המורה, צדקת! המשפט נחשב עכשיו מצוין.
dispute-rejected =
    🎧 ההקלטה שלך נבדקה, ולפי המורה הציון נשאר. { $gender ->
        [masculine] תנסה
        [feminine] תנסי
       *[unknown] כדאי לנסות
    } שוב.
dispute-reply = 💬 תשובה מהמורה על ההקלטה שלך:

student-left = 🚪 { $name } כבר לא בכיתה. הציונים נשארים בגיליון.
student-erased = 🚪 מישהו מהתלמידים מחק את הנתונים שלו, והוא כבר לא בכיתה ולא בגיליון הציונים.
homework-mark = 🎯 ציון עובר: { $mark }
homework-below-mark = 📝 לשיעורי הבית צריך במשפט הזה { $mark } לפחות.
homework-new-mark = 📝 ל״{ $title }״ יש ציון עובר חדש.
homework-no-mark = 📝 ב״{ $title }״ כבר אין ציון עובר.
homework-reminder =
    ⏰ את ״{ $title }״ צריך לסיים עד { $days ->
        [1] מחר
       *[other] { $day }
    }. נשארו { $left } מתוך { $total }.
button-hearing = 🎧 מי שומע אותי
button-be-heard = כן, אפשר
button-stay-unheard = לא, תודה
hearing-ask =
    🎧 לאפשר למורים של הכיתה להקשיב להקלטות שלך ולענות לך?
    רק להקלטות בכיתה הזאת, מעכשיו והלאה. הקלטות של שיעורי בית יישמרו אז עד שבוע אחרי מועד ההגשה.
    אפשר ללמוד ולהגיש גם בלי זה, ולשנות את ההחלטה ב״הכיתה שלי״.
hearing-now =
    { $heard ->
        [0] כרגע המורים שומעים רק הקלטה שביקשת שיבדקו.
       *[other] כרגע המורים יכולים להקשיב להקלטות שלך.
    }
hearing-allowed = ✔️ המורים יוכלו להקשיב להקלטות שלך בכיתה הזאת מעכשיו.
hearing-refused = ✔️ המורים ישמעו רק הקלטה שביקשת שיבדקו.
ruling-news =
    { $ruling ->
        [raised] 🟢 לפי המורה, אמרת נכון! המשפט נחשב עכשיו מצוין.
        [praised] 🟢 ההקלטה שלך נבדקה, ולפי המורה: יפה מאוד!
        [lowered] 🎧 לפי המורה, יש בהקלטה טעות שפספסתי, והציון שלה עכשיו { $score }. כדאי לנסות שוב.
       *[stands] 🎧 ההקלטה שלך נבדקה, ולפי המורה הציון נשאר. כדאי לנסות שוב.
    }
voice-own = 🎧 בהודעה הקולית: ההקלטה שלך.
voice-own-then-teacher = 🎧 בהודעה הקולית: קודם ההקלטה שלך, ואחריה המורה.
button-donate = 🎁 לתרום את ההקלטה
button-yes-donate = כן, לתרום
donation-ask = לתרום את ההקלטה הזאת? היא תישמר עם ההחלטה של המורה, בלי השם שלך בקובץ, ותוכל לשמש לשיפור הבודק האוטומטי.
message-from = 📣 הודעה מאת { $name }:

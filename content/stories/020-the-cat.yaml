# Short lines with ح and ع.
id: the-cat
he: החתולה של מי?
en: Whose cat?
lines:
  - id: the-cat-1
    he: לאמל יש חתולה שמנה
    en: Amal has a fat cat
    ar: أَمَل عِنْدْها بِسّة ناصْحة
    ipa: ʔ a m a l | ʕ i n d h a | b i s s e | n aː sˤ ħ a

  - id: the-cat-2
    he: כל יום היא נעלמת לשעתיים
    en: Every day she disappears for two hours
    ar: كُلّ يوم بِتْغيب ساعْتين
    ipa: k u l l | j oː m | b i t ɣ iː b | s aː ʕ t eː n

  - id: the-cat-3
    he: פעם אמל הלכה אחריה
    en: One day Amal followed her
    ar: مَرّة أَمَل لِحْقَتْها
    ipa: m a r r a | ʔ a m a l | l i ħ ʔ a t h a

  - id: the-cat-4
    he: היא מצאה אותה אוכלת אצל השכנים
    en: She found her eating at the neighbours'
    ar: لَقَتْها بْتاكُل عِنْد الجّيران
    ipa: l a ʔ a t h a | b t aː k u l | ʕ i n d | i dʒ dʒ iː r aː n

  - id: the-cat-5
    he: "השכן אמר: זאת החתולה שלנו"
    en: "The neighbour said: this is our cat"
    ar: "الجّار قال: هاي بِسِّتْنا"
    ipa: i dʒ dʒ aː r | ʔ aː l | h aː j | b i s s i t n a

  - id: the-cat-6
    he: יש לה שני בתים ושני שמות
    en: She has two homes and two names
    ar: إِلْها بيتين وْإِسْمين
    ipa: ʔ i l h a | b eː t eː n | w ʔ i s m eː n

  - id: the-cat-7
    he: עכשיו ברור למה היא שמנה
    en: Now we know why she's fat
    ar: هَلَّق عْرِفْنا ليش ناصْحة
    ipa: h a l l a ʔ | ʕ r i f n a | l eː ʃ | n aː sˤ ħ a

# All the hard sounds, in the wishes for feasts and happy days, and their replies.
id: holidays
he: חגים ושמחות
en: Holidays and weddings
sentences:
  - id: happy-holiday
    he: חג שמח (לרבים, בכל חג)
    en: Happy holiday (to several people, on any feast)
    ar: كُلّ سَنة وْإِنْتو سالْمين
    ipa: k u l l | s a n e | w ʔ i n t u | s aː l m iː n
    also:
      - ar: كُلّ سَنة وْإِنْتو بْخير
        ipa: k u l l | s a n e | w ʔ i n t u | b x eː r
      - ar: كُلّ عام وْإِنْتو سالْمين
        ipa: k u l l | ʕ aː m | w ʔ i n t u | s aː l m iː n
      - ar: كُلّ عام وْإِنْتو بْخير
        ipa: k u l l | ʕ aː m | w ʔ i n t u | b x eː r

  - id: holiday-reply
    he: גם לך חג שמח (לגבר)
    en: And a happy holiday to you (to a man)
    ar: وْإِنْتَ سالِم
    ipa: w ʔ i n t a | s aː l i m
    also:
      - ar: وْإِنْتَ بْخير
        ipa: w ʔ i n t a | b x eː r

  - id: ramadan-kareem
    he: רמדאן כרים, שהצום יתקבל
    en: A generous Ramadan, and may the fast be accepted
    ar: رَمَضان كَريم، صْيام مَقْبول
    ipa: r a m a dˤ aː n | k a r iː m | sˤ j aː m | m a ʔ b uː l

  - id: are-you-fasting-f
    he: את צמה? מתי שוברים את הצום? (לאישה)
    en: Are you fasting? When is the fast broken? (to a woman)
    ar: إِنْتي صايْمة؟ إيمْتى الِفْطور؟
    ipa: ʔ i n t i | sˤ aː j m e | ʔ eː m t a | l i f tˤ uː r

  - id: blessed-feast-of-adha
    he: חג קורבן מבורך לך ולמשפחה (לגבר)
    en: A blessed Eid al-Adha to you and the family (to a man)
    ar: أَضْحى مُبارَك عَليك وْعَلى العيلة
    ipa: ʔ a dˤ ħ a | m u b aː r a k | ʕ a l eː k | u ʕ a l a | l ʕ eː l e
    also:
      - ar: أَضْحى مُبارَك عَليك وْعَالعيلة
        ipa: ʔ a dˤ ħ a | m u b aː r a k | ʕ a l eː k | u ʕ a l ʕ eː l e

  - id: merry-christmas
    he: חג מולד שמח, כבר קישטתם את העץ? (לרבים)
    en: Merry Christmas, have you decorated the tree? (to several people)
    ar: ميلاد مَجيد، زَيَّنْتوا الشَّجَرة؟
    ipa: m iː l aː d | m a dʒ iː d | z a j j a n t u | ʃ ʃ a dʒ a r a

  - id: passover-with-family
    he: בפסח כל המשפחה מתאספת אצלנו
    en: At Passover the whole family gathers at our place
    ar: في عيد الفِصِح كُلّ العيلة بْتِجْتِمِع عِنّا
    ipa: f i | ʕ iː d | i l f i sˤ i ħ | k u l l | i l ʕ eː l e | b t i dʒ t i m i ʕ | ʕ i n n a
    also:
      - ar: بْعيد الفِصِح كُلّ العيلة بْتِجْتِمِع عِنّا
        ipa: b ʕ iː d | i l f i sˤ i ħ | k u l l | i l ʕ eː l e | b t i dʒ t i m i ʕ | ʕ i n n a

  - id: date-cookies
    he: הכנו עוגיות חג עם תמרים
    en: We made holiday biscuits with dates
    ar: عْمِلْنا كَعْك العيد بْعَجْوة
    ipa: ʕ m i l n a | k a ʕ k | i l ʕ iː d | b ʕ a dʒ w e

  - id: happy-birthday
    he: יום הולדת שמח, עד מאה
    en: Happy birthday, may you live to a hundred
    ar: عيد ميلاد سَعيد، عُقْبال المِيّة
    ipa: ʕ iː d | m iː l aː d | s a ʕ iː d | ʕ u ʔ b aː l | i l m i j j e

  - id: congratulations-engaged
    he: אלף ברכות על האירוסין
    en: A thousand congratulations on the engagement
    ar: أَلْف مَبْروك عَلى الخُطْبة
    ipa: ʔ a l f | m a b r uː k | ʕ a l a | l x u tˤ b e
    also:
      - ar: أَلْف مَبْروك عَالخُطْبة
        ipa: ʔ a l f | m a b r uː k | ʕ a l x u tˤ b e

  - id: congratulations-reply-f
    he: תודה, בקרוב אצלך (לאישה שאמרה ״מזל טוב״)
    en: Bless you, may you be next (to a woman who congratulates you)
    ar: اللّه يْبارِك فيكي، عُقْبالِك
    ipa: ʔ a l l a | j b aː r i k | f iː k i | ʕ u ʔ b aː l i k

  - id: invited-to-a-wedding
    he: אנחנו מוזמנים לחתונה של הבן של חבר שלי
    en: We're invited to my friend's son's wedding
    ar: إِحْنا مَعْزومين عَلى عُرْس ابِن صاحْبي
    ipa: ʔ i ħ n a | m a ʕ z uː m iː n | ʕ a l a | ʕ u r s | i b i n | sˤ aː ħ b i
    also:
      - ar: إِحْنا مَعْزومين عَعُرْس ابِن صاحْبي
        ipa: ʔ i ħ n a | m a ʕ z uː m iː n | ʕ a ʕ u r s | i b i n | sˤ aː ħ b i

  - id: bride-like-the-moon
    he: הכלה יפה כמו הירח
    en: The bride looks as lovely as the moon
    ar: العَروس طالْعة زَيّ القَمَر
    ipa: i l ʕ a r uː s | tˤ aː l ʕ a | z a j j | i l ʔ a m a r

  - id: how-much-to-give
    he: כמה נהוג לתת מתנה לחתן?
    en: How much do people usually give the groom?
    ar: قَدّيش بِنَقّْطوا العَريس بِالعادة؟
    ipa: ʔ a d d eː ʃ | b i n a ʔ ʔ tˤ u | l ʕ a r iː s | b i l ʕ aː d e

  - id: danced-till-morning
    he: רקדנו דבקה ושרנו עד הבוקר
    en: We danced dabke and sang till morning
    ar: دَبَكْنا وْغَنّينا لَلصُّبُح
    ipa: d a b a k n a | w ɣ a n n eː n a | l a sˤ sˤ u b u ħ

  - id: new-baby
    he: מזל טוב על התינוק, שתזכו לגדל אותו בנחת (לרבים)
    en: Congratulations on the baby, may he grow up in your care (to several people)
    ar: مَبْروك ما إِجاكُم، يِتْرَبّى بْعِزّْكُم
    ipa: m a b r uː k | m a | ʔ i dʒ aː k u m | j i t r a b b a | b ʕ i z z k u m

  - id: new-house
    he: מזל טוב על הבית, שתיהנו בו (לרבים)
    en: Congratulations on the house, may you be happy in it (to several people)
    ar: مَبْروك البيت، إِن شا اللّه تِتْهَنّوا فيه
    ipa: m a b r uː k | i l b eː t | ʔ i n | ʃ a | l l a | t i t h a n n u | f iː

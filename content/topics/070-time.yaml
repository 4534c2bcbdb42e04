# Practises ع and ق, with numbers and days.
id: time
he: שעות וימים
en: Hours and days
sentences:
  - id: what-time-is-it
    he: מה השעה?
    en: What time is it?
    ar: قَدّيش السّاعة؟
    ipa: ʔ a d d eː ʃ | i s s aː ʕ a
    also:
      - ar: السّاعة قَدّيش؟
        ipa: i s s aː ʕ a | ʔ a d d eː ʃ
      - ar: السّاعة كَم؟
        ipa: i s s aː ʕ a | k a m

  - id: quarter-past-nine
    he: השעה תשע ורבע
    en: It's a quarter past nine
    ar: السّاعة تِسْعة وْرُبُع
    ipa: i s s aː ʕ a | t i s ʕ a | w r u b u ʕ

  - id: twenty-to-seven
    he: עשרים לשבע
    en: Twenty to seven
    ar: سَبْعة إِلّا ثُلْث
    ipa: s a b ʕ a | ʔ i l l a | t u l t

  - id: what-day-is-it
    he: איזה יום היום?
    en: What day is it today?
    ar: شو اليوم؟
    ipa: ʃ u | l j oː m
    also:
      - ar: أَيّ يوم اليوم؟
        ipa: ʔ a j j | j oː m | i l j oː m

  - id: tomorrow-is-thursday
    he: מחר יום חמישי
    en: Tomorrow is Thursday
    ar: بُكْرا الخَميس
    ipa: b u k r a | l x a m iː s
    also:
      - ar: بُكْرا يوم الخَميس
        ipa: b u k r a | j oː m | i l x a m iː s

  - id: no-time-today
    he: אין לי זמן היום
    en: I have no time today
    ar: ما عِنْدي وَقْت اليوم
    ipa: m a | ʕ i n d i | w a ʔ t | i l j oː m
    also:
      - ar: عِنْديش وَقْت اليوم
        ipa: ʕ i n d iː ʃ | w a ʔ t | i l j oː m
      - ar: ما عِنْديش وَقْت اليوم
        ipa: m a | ʕ i n d iː ʃ | w a ʔ t | i l j oː m
      - ar: فِشّ عِنْدي وَقْت اليوم
        ipa: f i ʃ ʃ | ʕ i n d i | w a ʔ t | i l j oː m

  - id: wait-a-minute-f
    he: חכי לי דקה (לאישה)
    en: Wait a minute for me (to a woman)
    ar: اسْتَنّيني دَقيقة
    ipa: i s t a n n iː n i | d a ʔ iː ʔ a
    also:
      - ar: اِسْتَنّيني دَقيقة
        ipa: ʔ i s t a n n iː n i | d a ʔ iː ʔ a

  - id: back-in-ten
    he: אחזור בעוד עשר דקות
    en: I'll be back in ten minutes
    ar: بَرْجَع بَعِد عَشَر دَقايِق
    ipa: b a r dʒ a ʕ | b a ʕ i d | ʕ a ʃ a r | d a ʔ aː j i ʔ
    also:
      - ar: بَرْجَع كَمان عَشَر دَقايِق
        ipa: b a r dʒ a ʕ | k a m aː n | ʕ a ʃ a r | d a ʔ aː j i ʔ

  - id: free-friday
    he: אתה פנוי ביום שישי? (לגבר)
    en: Are you free on Friday? (to a man)
    ar: فاضي يوم الجُّمْعة؟
    ipa: f aː dˤ i | j oː m | i dʒ dʒ u m ʕ a
    also:
      - ar: إِنْتَ فاضي يوم الجُّمْعة؟
        ipa: ʔ i n t a | f aː dˤ i | j oː m | i dʒ dʒ u m ʕ a

  - id: afternoon-suits-me
    he: אחר הצהריים יותר נוח לי
    en: The afternoon is better for me
    ar: بَعْد الظُّهُر أَحْسَنْلي
    ipa: b a ʕ d | i dˤ dˤ u h u r | ʔ a ħ s a n l i

  - id: still-early
    he: עוד מוקדם
    en: It's still early
    ar: لِسّا بَدْري
    ipa: l i s s a | b a d r i
    also:
      - ar: لِسّا بَكّير
        ipa: l i s s a | b a k k iː r
      - ar: بَعْدُه بَدْري
        ipa: b a ʕ d o | b a d r i
      - ar: بَعْدُه بَكّير
        ipa: b a ʕ d o | b a k k iː r

  - id: wake-at-seven
    he: אני קם בשבע בבוקר
    en: I wake up at seven in the morning
    ar: بَصْحى عَالسَّبْعة الصُّبُح
    ipa: b a sˤ ħ a | ʕ a s s a b ʕ a | sˤ sˤ u b u ħ
    also:
      - ar: بَفيق عَالسَّبْعة الصُّبُح
        ipa: b a f iː ʔ | ʕ a s s a b ʕ a | sˤ sˤ u b u ħ
    feminine:
      he: אני קמה בשבע בבוקר

  - id: slept-late
    he: אתמול הלכתי לישון מאוחר
    en: I went to bed late yesterday
    ar: مْبارِح نِمِت مِتْأَخِّر
    ipa: m b aː r i ħ | n i m i t | m i t ʔ a x x i r
    feminine:
      ar: مْبارِح نِمِت مِتْأَخّْرة
      ipa: m b aː r i ħ | n i m i t | m i t ʔ a x x r e
      also:
        - ar: مْبارِح نِمِت مِتْأَخِّر
          ipa: m b aː r i ħ | n i m i t | m i t ʔ a x x i r

  - id: see-you-next-week
    he: נתראה בשבוע הבא
    en: We'll see each other next week
    ar: مِنْشوف بَعْض الأُسْبوع الجّاي
    ipa: m i n ʃ uː f | b a ʕ dˤ | i l ʔ u s b uː ʕ | i dʒ dʒ aː j

  - id: been-here-two-years
    he: אני כאן כבר שנתיים
    en: I've been here for two years
    ar: صارْلي سَنْتين هون
    ipa: sˤ aː r l i | s a n t eː n | h oː n
    also:
      - ar: صَارْلي سَنْتين هون
        ipa: sˤ a r l i | s a n t eː n | h oː n
      - ar: صارْلي هون سَنْتين
        ipa: sˤ aː r l i | h oː n | s a n t eː n
      - ar: صَارْلي هون سَنْتين
        ipa: sˤ a r l i | h oː n | s a n t eː n

  - id: in-a-hurry
    he: אני ממהר, נדבר אחר כך
    en: I'm in a hurry, we'll talk later
    ar: أَنا مِسْتَعْجِل، مْنِحْكي بَعْدين
    ipa: ʔ a n a | m i s t a ʕ dʒ i l | m n i ħ k i | b a ʕ d eː n
    feminine:
      he: אני ממהרת, נדבר אחר כך
      ar: أَنا مِسْتَعِجْلة، مْنِحْكي بَعْدين
      ipa: ʔ a n a | m i s t a ʕ i dʒ l e | m n i ħ k i | b a ʕ d eː n

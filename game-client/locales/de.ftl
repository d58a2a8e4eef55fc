# Model-written, from en.ftl, which has the notes.

language-name = Deutsch
tagline = Ein Wort am Tag, für alle hier dasselbe.
welcome = Willkommen!
door = Wie lautet dein Einladungscode?
door-members = Er steht in dem Link, den du bekommen hast. Wenn du hier schon spielst, geht auch ein Code von deinem anderen Gerät.
weekday = { $number ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
}
weekday-short = { $number ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
month-name = { $number ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
date-day = { $weekday }, { $day }. { $month }
date-week = Woche vom { $day }. { $month }
date-month = { $month } { $year }
date-all = Seit Beginn
decimal-point = ,
help = So geht’s
help-goal = Finde das Wort mit fünf Buchstaben in sechs Versuchen. Nach jedem Versuch zeigen die Felder, wie nah du warst.
help-correct = ist im Wort, an dieser Stelle.
help-elsewhere = ist im Wort, an anderer Stelle.
help-absent = ist nicht im Wort.
play = Spielen
correct = richtig
elsewhere = an anderer Stelle
absent = nicht im Wort
keyboard = Tastatur
enter = Enter
erase = Löschen
your-guess = Dein Versuch
practice-number = Übungswort { $number }
late = Nachgeholt
finish-yesterday = Das von gestern beenden
guess-length = Das Wort hat fünf Buchstaben.
guess-letters = Das ist kein Buchstabe dieses Spiels.
guess-unknown = Das steht nicht in der Wortliste.
guess-place = Der { $place }. Buchstabe muss { $letter } sein.
guess-times = { $times ->
    [one] Das Wort muss { $letter } enthalten.
   *[other] Das Wort muss { $times }-mal { $letter } enthalten.
}
moved-on = Mit deinem anderen Gerät abgeglichen.
slow = Wird noch gesendet…
offline = Keine Verbindung. Dein Wort bleibt stehen: Drücke noch einmal Enter.
praise = { $guesses ->
    [0] Diesmal nicht
    [1] Genial!
    [2] Glänzend!
    [3] Großartig!
    [4] Sehr gut!
    [5] Gut gemacht!
   *[6] Gerade noch!
}
standing = Platz { $rank } von { $players }
your-grid = Dein Raster
share = Teilen
copy = Kopieren
copied = Kopiert.
not-copied = Der Text ist markiert: Kopiere ihn von hier.
practice = Üben
today = Das heutige Wort
next-word = Nächstes Wort in
your-record = Deine Bilanz
played = Spiele
won-percent = % gewonnen
streak = Serie
longest = Längste
distribution = Siege nach Zahl der Versuche
everyone = Die Spiele der Gruppe
review = Analyse
back = Zurück zum Spiel
words-at-start = { $words ->
    [one] 1 mögliches
   *[other] { $words } mögliche
}
words-left = { $words ->
    [one] Noch 1 Wort
   *[other] Noch { $words } Wörter
}
best = Bestens
great = Sehr gut
good = Gut
fair = Mäßig
costly = Teuer
luck = { $level ->
    [0] viel Pech
    [1] Pech
    [2] wie erwartet
    [3] Glück
   *[4] viel Glück
}
better-was = besser: { $word }
best-was = am besten war { $word }
par = Bestes Spiel braucht im Schnitt { $par } Versuche.
skill = Können
skill-line = Wordled { $game } { $score } · Können { $skill } · Glück { $luck }
skill-means = Können ist 100, minus eins für jedes Hundertstel eines Versuchs, das deine Wahl gekostet hat. Glück zählt in gesparten Versuchen.
leaderboard = Rangliste
period-name = { $period ->
    [day] Tag
    [week] Woche
    [month] Monat
   *[all] Gesamt
}
earlier = Früher
later = Später
players = { $players ->
    [0] Noch niemand hat gespielt.
    [one] 1 Person
   *[other] { $players } Personen
}
winner = Erster Platz
name = Name
points = Punkte
average = Ø
scoring = Ein Sieg im ersten Versuch bringt sechs Punkte, im sechsten einen.
history = Verlauf
history-key = Wähle einen Tag, um ihn zu sehen oder nachzuholen (+). Das rettet keine Serie.
day-won = gewonnen in { $guesses }
day-late = nachgeholt, gewonnen in { $guesses }
day-lost = verloren
day-unfinished = nicht beendet
day-excused = entschuldigt
day-missed = verpasst
day-open = nicht gespielt
winners = Siege
no-winners = Noch hat niemand gewonnen.
yet-to-play = Noch nicht gespielt: { $names }
group-streak = Serie der Gruppe: { $days }
last-week = 👑 Die letzte Woche ging an { $names }.
for-a-chat = Kurzfassung für einen Chat
points-count = { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
}
summary = Wordled, { $period }: { $players } dabei
summary-streak = { summary }, Serie der Gruppe { $days }
week-goes-to = Die Woche geht an { $names } ({ points-count }).
month-goes-to = Der Monat geht an { $names } ({ points-count }).
settings = Einstellungen
language = Sprache der Seiten
automatic = Automatisch
hard-mode = Schwerer Modus
hard-mode-means = Jeder Versuch muss die Hinweise nutzen. Gilt ab dem nächsten leeren Spiel.
high-contrast = Hoher Kontrast
high-contrast-means = Orange und Blau.
shapes = Formen
shapes-means = Ein Punkt heißt richtig, ein rundes Feld heißt an anderer Stelle.
save = Speichern
join = Mitmachen
offer-name = Wähle einen Namen, damit deine Serie bleibt und du in der Rangliste stehst. Ein Passwort brauchst du nicht.
your-name = Dein Name
rename = Ändern
play-here-already = Ich spiele hier schon
code = Code oder Schlüssel
code-how = Öffne auf deinem anderen Gerät die Einstellungen und wähle „Weiteres Gerät verbinden“.
continue = Weiter
devices = Deine Geräte
link-device = Weiteres Gerät verbinden
link-how = Scanne das mit deinem anderen Gerät oder gib dort den Code ein. Er gilt einmal, einen Tag lang.
link-title = Auch auf diesem Gerät spielen?
link-button = Ja, das bin ich
link-replaces = In diesem Browser ist schon jemand angemeldet und wird dann abgemeldet.
your-key = Dein Schlüssel
key-how = Bewahre ihn gut auf, falls du dein Handy verlierst. Wer ihn hat, kann in deinem Namen spielen.
error-code = Dieser Code gilt hier nicht. Prüfe ihn oder bitte um einen neuen Link.
error-link = Dieser Code ist unbekannt, benutzt oder abgelaufen. Erstelle auf deinem anderen Gerät einen neuen oder frag die Spielleitung.
error-name = Ein Name hat bis zu 24 Buchstaben und Ziffern, mit Leerzeichen und . _ - '. Emojis gehen nicht.
error-name-taken = Dieser Name ist vergeben. Wenn es deiner ist, gib einen Code von deinem anderen Gerät ein.
error-blocked = Die Spielleitung hat diesen Zugang gesperrt.
error-devices = Es sind schon 20 Geräte verbunden. Nimm den Schlüssel von einem davon.
error-full = Die Gruppe ist voll. Du kannst ohne Namen spielen.
error-too-often = Das waren viele Versuche. Bitte warte ein paar Minuten.
error-not-found = Diese Seite gibt es nicht.
error-future = Dieser Tag hat noch kein Wort.
error-not-finished = Beende erst das Spiel, dann gibt es die Analyse.
error-old = Dafür muss die Spielleitung die Server aktualisieren.
error-refused = Der Server hat das abgelehnt. Bitte sag es der Spielleitung.
error-down = Das Spiel macht kurz Pause. Nichts geht verloren: Versuch es gleich noch einmal.

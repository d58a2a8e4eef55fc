# Model-written, from en.ftl, which has the notes.

language-name = Deutsch
language-called = { $code ->
    [en] Englisch
    [es] Spanisch
    [fr] Französisch
    [de] Deutsch
    [nl] Niederländisch
    [pt] Portugiesisch
   *[other] { $code }
}
tagline = Ein Wort am Tag, für alle hier dasselbe.
welcome = Willkommen!
door = Wie lautet dein Einladungscode?
door-members = Er steht im Einladungslink der Gruppe, und du kannst den ganzen Link einfügen. Wenn du schon mitspielst, geht auch ein Code oder dein Schlüssel.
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
date-year = { $date } { $year }
date-all = Seit Beginn
thousands-separator = .
date-full = { $day }. { $month } { $year }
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
practice-number = Übung { $number }
replay = wiederholt
hard = schwer
late = nachgeholt
in-language = auf { language-called }
words-are-in = Die Wörter sind { in-language }.
look-up = Im Wiktionary nachschlagen
hosts-word = von der Spielleitung gewählt
hosts-word-means = Die Spielleitung hat dieses Wort gewählt, und es steht nicht im Wörterbuch.
finish-yesterday = Gestriges Spiel beenden
finish-day = Spiel vom { $date } beenden
guess-length = Das Wort hat fünf Buchstaben.
guess-letters = Nimm nur die Buchstaben a bis z{ $others }.
guess-unknown = Das steht nicht in der Wortliste.
guess-place = Der { $place }. Buchstabe muss { $letter } sein.
guess-times = { $times ->
    [one] Das Wort muss { $letter } enthalten.
   *[other] Das Wort muss { $times }-mal { $letter } enthalten.
}
moved-on = Abgeglichen: Das Spiel war schon weiter.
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
verdict = { $guesses ->
    [0] Verloren.
   *[other] Gewonnen in { $guesses }!
} Das Wort war { $word }.
others-lost = { $tied } % der anderen haben auch verloren.
others-ahead = Alle anderen brauchten weniger Versuche.
others-beaten = Du schlägst { $beaten } % der anderen.
others-tied = Gleichauf mit { $tied } % der anderen.
others-beaten-and-tied = Besser als { $beaten } %, gleichauf mit { $tied } %.
replay-unranked = Diese Wiederholung zählt nicht.
practice-uncounted = Übungsspiele zählen nicht.
stats-today = Heute
stats-won = { $players }, { $percent } % Siege
stats-won-short = { $percent } % von { $players } siegten
stats-unavailable = Die Statistik des Tages ist nicht verfügbar.
games-played = { $games } gespielt
streaks = Serie { $streak }, längste { $longest }, { $percent } % gewonnen
you = du
time-left = { $hours } Std. { $minutes } Min.
standing = Platz { ordinal } von { $players }
ordinal = { $rank }
your-grid = Dein Raster
share = Teilen
copy = Kopieren
copied = Kopiert.
not-copied = Der Text ist markiert: Kopiere ihn von hier.
practice = Üben
today = Das heutige Wort
next-word = Nächstes Wort in
new-word-ready = Das neue Wort ist da ›
challenges = Rätsel
set-a-word = Ein Wort stellen
challenge-means = Die anderen sehen, dass es von { $name } ist, und können es je einmal spielen. Es gibt keine Punkte und gefährdet keine Serie.
challenge-word = Fünf beliebige Buchstaben
challenge-hint = Ein Tipp, wenn du magst
get-the-link = Link erstellen
challenge-send = Schick diesen Link an die anderen.
challenge-needs-name = Für Rätsel braucht es einen Namen, damit alle genau ein Spiel haben. Ein Passwort ist nicht nötig.
open-challenges = Die Wörter dieser Woche
challenge-from = Rätsel von { $name }
challenge-set-by = { $name } hat ein Wort gestellt
challenge-yours = Du hast { $word } gestellt
challenge-key = { $title }. W spielt es.
challenge-under-way = du hast es begonnen
challenge-finished = du hast es gespielt
hint-is = Tipp: { $hint }
not-in-dictionary = nicht im Wörterbuch
delete-challenge = Dieses Rätsel löschen
delete-challenge-means = Der Link funktioniert dann nicht mehr, und alle Spiele dazu werden ebenfalls gelöscht.
challenge-deleted = Das Rätsel ist gelöscht.
your-record = Deine Bilanz
played = Spiele
won-percent = % gewonnen
streak = Serie
longest = Längste
distribution = Siege nach Zahl der Versuche
everyone = Die Spiele der Gruppe
react = Reagieren
reacted-today = { $who } zu deinem Spiel
reacted-on = { $who } zu deinem Spiel vom { $date }
record-unavailable = Deine Bilanz lässt sich gerade nicht laden. Nichts ist verloren.
boards-unavailable = Die Spiele der anderen lassen sich gerade nicht laden.
only-this-device = Der Server antwortet nicht, daher sind dies nur die Spiele auf diesem Gerät.
month-is-kept = Ohne Namen behält dieser Browser { $most } Tage, und du hast { $days }. Danach verdrängt jeder neue Tag den ältesten.
bring-streak = Serie mitbringen
offer-import = Hast du woanders gespielt? Deine Serie kann hier weitergehen.
import-how = Übertrage, was die Statistik deines alten Spiels zeigt. Es kommt in die Bilanz von { $name }, gilt als mitgebracht und gibt keine Punkte.
includes-today = Das heutige Spiel ist enthalten
includes-day = Das Spiel vom { $date } ist enthalten
includes-means = Sonst gelten sie bis zum Vortag.
counts-optional = { distribution }, wenn du magst
correct-import = Mitgebrachtes korrigieren
remove-import = Mitgebrachtes entfernen
imported = Deine Zahlen sind übernommen.
import-removed = Deine Bilanz enthält wieder nur deine Spiele hier.
games-brought-along = { $games ->
    [one] 1 Spiel wurde
   *[other] { $games } Spiele wurden
} mitgebracht.
streak-brought-along = Die Serie begann in einem anderen Spiel.
review = Analyse
back = Zurück zum Spiel
words-at-start = { $words ->
    [one] 1 Wort möglich
   *[other] { $words } Wörter möglich
}
words-left = { $words ->
    [one] Noch 1 Wort
   *[other] Noch { $words } Wörter
}
words-listed = { $left }: { $words }
was-the-word = { $word } war das Wort.
won = Sieg
advice = besser { $word }
advice-of-two = { advice } oder { $other }
could-not-win = { $word } konnte nicht die Lösung sein{ $ruled_out ->
    [0] .
   *[other] , schloss aber Wörter aus.
}
review-sum = Wer perfekt spielt, braucht im Schnitt { $par } Versuche. Deine Wörter kosteten { $cost } mehr, und { $luck }: { $outcome }.
luck-saved = Glück sparte { $guesses }
luck-added = Pech kostete { $guesses }
guesses-count = { $guesses ->
    [one] 1 Versuch
   *[other] { $guesses } Versuche
}
would-take = es hätte { $guesses } gebraucht
not-searched = Die Wortlisten dieses Servers sind zu lang, um die besten Züge zu berechnen, daher werden nur die Wörter gezählt.
grade = { $grade ->
    [best] optimal
    [found] Treffer
    [great] sehr gut
    [good] gut
    [fair] mäßig
   *[costly] schwach
}
luck = { $level ->
    [0] großes Pech
    [1] Pech
    [2] wie erwartet
    [3] Glück
   *[4] großes Glück
}
skill = Können
skill-line = Wordled { $game } { $score } · Können { $skill } · Glück { $luck }
skill-means = Können beginnt bei 100 und halbiert sich mit jedem ganzen Versuch, den deine Wörter gekostet haben. Glück zählt in gesparten Versuchen.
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
history-key = Wähle einen Tag, um ihn anzusehen oder nachzuholen. Ein nachgeholtes Spiel rettet keine Serie und zählt in keiner Zahl.
day-won = gewonnen in { $guesses }
day-lost = verloren
day-unfinished = nicht beendet
day-off = freier Tag
day-missed = verpasst
day-open = nicht gespielt
winners = Gewinner
no-winners = Noch hat niemand gewonnen.
yet-to-play = Noch nicht gespielt: { $names }
record-only = Dieser Tag war schon entschieden, als dein Spiel dazukam. Es zählt für deine Bilanz und deine Serie, bringt aber keine Punkte.
nobody-played = Niemand hat gespielt.
did-not-play = Nicht gespielt: { $names }
in-the-lead = In Führung: { $names }
leading = Vorläufig in Führung.
can-still-finish = Noch offen bei: { $names }
last-week-led = Für letzte Woche vorläufig in Führung: { $names }.
group-streak = Serie der Gruppe: { $days }
last-week = Die letzte Woche ging an { $names }.
for-a-chat = Kurzfassung für einen Chat
points-count = { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
}
summary = { $group }, { $period }: { $players } dabei
summary-streak = { summary }, Serie der Gruppe { $days }
week-goes-to = Die Woche geht an { $names } ({ points-count }).
month-goes-to = Der Monat geht an { $names } ({ points-count }).
week-is-led = { $names } { $count ->
    [one] führt
   *[other] führen
} in der Woche: { points-count }.
month-is-led = { $names } { $count ->
    [one] führt
   *[other] führen
} im Monat: { points-count }.
settings = Einstellungen
language = Sprache der Seiten
words-language = Wörter auf
words-language-means = Jede Sprache hat ihr Wort. Dein erster Versuch legt die des Tages fest.
automatic = Automatisch
time-zone = Zeitzone
time-zone-means = Dein neues Wort kommt dort um Mitternacht. „{ automatic }“ folgt diesem Gerät.
hard-mode = Schwerer Modus
hard-mode-means = Jeder Versuch muss die Hinweise nutzen. Gilt ab dem nächsten leeren Spiel.
high-contrast = Hoher Kontrast
high-contrast-means = Orange und Blau.
shapes = Formen
shapes-means = Ein Punkt heißt richtig, ein rundes Feld heißt an anderer Stelle.
save = Speichern
theme = Farben
light = Hell
dark = Dunkel
not-saved = Keine Verbindung, daher nicht gespeichert.
reminder = Eine tägliche Erinnerung um
add-to-calendar = In den Kalender
join = Mitmachen
offer-name = Wähle einen Namen, damit deine Serie bleibt und du in der Rangliste stehst. Ein Passwort brauchst du nicht.
your-name = Dein Name
rename = Ändern
play-here-already = Ich spiele hier schon
code = Code oder Schlüssel
go-on = Weiter
devices = Deine Geräte
link-device = Weiteres Gerät verbinden
link-how = Scanne das mit deinem anderen Gerät oder gib dort den Code ein. Er gilt einmal, einen Tag lang.
link-title = Auch auf diesem Gerät spielen?
link-button = Ja, das bin ich
your-key = Dein Schlüssel
key-how = Bewahre ihn sicher auf, falls du dein Handy verlierst. Wer ihn hat, kann als du spielen, bis dieses Gerät entfernt wird.
change-key = Schlüssel wechseln
change-key-means = Fehlt ein verlorenes Gerät in der Liste, hat es vielleicht diesen Schlüssel. Wechsle ihn und entferne dann den alten.
key-changed = Dieses Gerät hat einen neuen Schlüssel. Der alte gilt, bis du ihn entfernst.
who-is-playing = Wer spielt?
guest-name = Gast
play-as-guest = Als Gast spielen
someone-else = Jemand anderes
another-player = Wählen, wer spielt
to-play = noch offen
new-player = Ich bin neu hier
stays-here = { $name } bleibt ebenfalls auf diesem Gerät.
you-are = Du bist { $name }.
ways-in = Drei Wege führen zurück zu deinem Namen:
way-device = Öffne auf einem Gerät, das oben deinen Namen zeigt, die { settings } und wähle „{ link-device }“. Steht dort „{ guest-name }“, wähle dort zuerst einen Namen.
way-key = Gib den Schlüssel ein, den du aufbewahrt hast.
way-host = Bitte die Spielleitung um einen Code.
is-it-yours = { $games ->
    [one] Ist das dein Spiel?
   *[other] Sind das deine Spiele?
}
played-as-guest = { $games ->
    [one] Es wurde auf diesem Gerät ohne Namen gespielt. Ist es deins, zählt es
   *[other] { $games } wurden auf diesem Gerät ohne Namen gespielt. Sind es deine, zählen sie
} für { $name }.
keep-yes = Ja, das war ich
keep-no = Nein, jemand anderes
other-game-counts = { $name } hat schon ein Spiel von { $day }, und dieses zählt. Das hier ohne Namen gespielte zählt nicht.
rename-who = Ein neuer Name für { $name }
rename-means = Die Ergebnisse bleiben bei diesem Spieler. Für eine andere Person tippe oben auf den Namen.
renamed = { $old } heißt jetzt { $new }.
sign-out-title = Jemanden von diesem Gerät abmelden
sign-out = { $name } abmelden
signed-out = { $name } ist von diesem Gerät abgemeldet.
last-device = Kein anderes Gerät spielt als { $name }. Mit diesem Schlüssel kommen Name und Serie zurück, also gib ihn zum Aufbewahren weiter.
has-key = { $name } hat diesen Schlüssel
cancel = Abbrechen
devices-of = Geräte von { $name }
device-unnamed = Ein Gerät
device-saved-key = Ein aufbewahrter Schlüssel
device-this = Dieses Gerät
device-used = Zuletzt benutzt: { $day }
remove = Entfernen
remove-others = Alle anderen entfernen
remove-means = Ein entferntes Gerät kann nicht mehr als { $name } spielen, und sein Schlüssel gilt nicht mehr. Kein Ergebnis geht verloren.
device-removed = Aus den Geräten von { $name } entfernt.
saved-key-ended = Falls du den Schlüssel jenes Geräts aufbewahrt hast, gilt er nicht mehr. Bewahre stattdessen diesen auf.
download = Ergebnisse herunterladen
leave = Gruppe verlassen
leave-means = Das entfernt { $name } aus der Gruppe, mit allen Ergebnissen, der Serie und allen Geräten. Es lässt sich nicht rückgängig machen.
leave-type = Wenn du { $name } bist, gib diesen Namen ein
leave-mistyped = Das ist nicht der Name, also wurde nichts entfernt.
has-left = { $name } hat die Gruppe verlassen.
hosting = Gruppe verwalten
claim-title = Diese Gruppe leiten?
host-means = Die Spielleitung kann einladen, umbenennen, sperren und entfernen, und für jede Person einen Link zum Spielen erzeugen.
claim-once = Dieser Link gilt einmal.
claim-as-member = Wenn du hier schon spielst, öffne den Link auf deinem Gerät, oder gib oben deinen Code oder Schlüssel ein.
now-host = Du leitest jetzt die Gruppe. Diese Seite findest du unter { settings }.
chore-done = Erledigt.
invite-link = Der Einladungslink
qr-code = QR-Code
new-link = Neuer Link
new-link-means = Der bisherige Link gilt sofort nicht mehr. Wer einen Namen hat, merkt nichts; Gäste brauchen den neuen.
close-door = Tür für Neue schließen
open-door = Tür öffnen
door-is-closed = Die Tür ist zu: Nur wer schon einen Namen hat, kommt herein.
group-name = Der Name der Gruppe
is-host = Spielleitung
is-blocked = Gesperrt
joined-on = Dabei seit: { $date }
last-played = Zuletzt gespielt: { $date }
never-played = Hat nicht gespielt
devices-count = { $devices ->
    [one] 1 Gerät
   *[other] { $devices } Geräte
}
lost-phone = Link für ein neues Handy erzeugen
link-message = Öffne das auf deinem Handy, um wieder { $name } zu sein. Es gilt einmal, einen Tag lang: { $url }
sign-out-everywhere = Überall abmelden
sign-out-means = Alle Geräte und Schlüssel von { $name } gelten nicht mehr. Die Ergebnisse bleiben; zurück geht es mit einem Link von dir.
held-means = Ein Name, den du vergibst, bleibt, bis du ihn freigibst.
back-to-name = Zurück zu { $name }
free-name = Namenswahl freigeben
strike = Ein Ergebnis streichen
strike-means = Dieses Spiel und seine Punkte sind dann für immer weg. { $name } kann den Tag neu spielen oder nachholen.
block = Sperren
unblock = Entsperren
make-host = { $name } zur Spielleitung machen
unmake-host = Spielleitung entziehen
remove-ticked = Markierte entfernen…
remove-question = { $players ->
    [one] Diese Person entfernen?
   *[other] Diese { $players } Personen entfernen?
}
removal-means = Auch alle Ergebnisse, Serien und Geräte sind dann unwiderruflich weg. Damit Fremde draußen bleiben, erzeuge einen neuen Link.
days-off = Freie Tage
days-off-means = Ein freier Tag verlängert keine Serie und beendet keine.
rest-days = Jede Woche
first-day = Vom
last-day = Bis
for-whom = Für
whole-group = Alle
excuse = Diese Tage freinehmen
undo = Aufheben
error-code = Dieser Code gilt hier nicht. Prüfe ihn oder bitte um einen neuen Link.
error-link = Dieser Code ist unbekannt, benutzt oder abgelaufen. Erstelle auf deinem anderen Gerät einen neuen oder frag die Spielleitung.
error-name = Ein Name hat bis zu 24 Buchstaben und Ziffern, mit Leerzeichen und . _ - '. Emojis gehen nicht.
error-name-taken = Dieser Name ist vergeben. Ist es deiner, gib einen Code von deinem anderen Gerät oder von der Spielleitung ein, oder deinen Schlüssel.
error-code-as-name = Das ist ein Code oder Schlüssel und darf kein Name werden. Um ihn zu nutzen, wähle, wer spielt, und füge jemanden hinzu.
error-would-replace = Das gilt für eine andere Person, und auf diesem Gerät spielt { $name }.
error-blocked = Die Spielleitung hat diesen Zugang gesperrt. Sprich mit ihr, falls das ein Irrtum ist.
error-unknown-device = Der Server kennt dieses Gerät gerade nicht als { $name }. Vielleicht wurde es entfernt, oder die Spielleitung stellt das Spiel wieder her. Versuch es dann später: Das Gerät behält seinen Schlüssel.
error-another-player = Diese Seite gehörte jemand anderem, also wurde nichts getan. Jetzt spielt: { $name }.
error-no-cookies = Dieser Browser speichert keine Cookies, und das Spiel braucht sie, um dich zu erkennen. Erlaube sie für diese Seite, oder öffne den Link in einem anderen Browser.
error-device-full = Auf diesem Gerät sind { $players } Spieler, mehr gehen nicht. Melde einen ab, um Platz zu schaffen.
error-no-such-device = Du hast kein anderes Gerät mit dieser Nummer. Sieh noch einmal in die Liste deiner Geräte.
error-full = Die Gruppe ist voll. Du kannst ohne Namen spielen.
error-too-often = Das waren viele Versuche. Bitte warte ein paar Minuten.
error-not-found = Diese Seite gibt es nicht.
error-no-challenge = Dieses Rätsel gibt es nicht. Vielleicht wurde es gelöscht, oder der Link ist unvollständig.
error-own-challenge = Dieses Wort hast du selbst gestellt. Nur die anderen können es spielen.
error-not-setter = Dieses Rätsel ist von jemand anderem. Nur diese Person oder die Spielleitung kann es löschen.
error-many-challenges = Du hast in sieben Tagen { $most } Wörter gestellt. Lösch eins, oder warte, bis eins eine Woche alt ist.
error-challenge-word = Das sind keine fünf Buchstaben. Nimm fünf Buchstaben der Spieltastatur und sonst nichts.
error-hint-length = Der Tipp ist zu lang. Kürz ihn auf { $most } Zeichen.
error-hint-has-word = Der Tipp verrät das Wort. Schreib ihn ohne diese fünf Buchstaben in Folge.
error-future = Dieser Tag hat noch kein Wort. Wähle heute oder einen früheren Tag.
error-time = Das ist keine Uhrzeit. Schreibe sie so: 09:00.
error-language = Diese Gruppe spielt nicht mehr in dieser Sprache. Öffne das Spiel neu.
error-door-closed = Diese Gruppe nimmt gerade niemanden auf. Wenn du hier schon spielst, gib einen Code oder deinen Schlüssel ein, oder frag die Spielleitung.
error-not-host = Das kann nur die Spielleitung sehen oder tun. Frag sie.
error-last-host = Dann hätte die Gruppe keine Spielleitung mehr. Ernenne zuerst jemand anderen.
error-name-held = Diesen Namen hat dir die Spielleitung gegeben. Bitte sie, die Wahl freizugeben.
error-name-in-use = Dieser Name ist vergeben oder einem anderen zu ähnlich. Wähle einen anderen.
error-unknown-player = Diese Person ist nicht mehr in der Gruppe. Sieh dir die Liste noch einmal an.
error-react-too-soon = Spiel zuerst diesen Tag zu Ende. Danach kannst du reagieren.
error-unknown-board = Dieses Spiel gibt es unter diesem Namen nicht mehr. Lade die Seite neu.
error-emoji = Wähle eines der sechs Emojis unter einem Spiel.
error-not-sent = Keine Verbindung. Tippe gleich noch einmal darauf.
error-player-blocked = Diese Person ist gesperrt. Entsperre sie zuerst.
error-claim = Dieser Link ist falsch oder schon benutzt. Auch die Spielleitung kann dich ernennen.
error-no-invite = Dieser Server hat keinen Einladungscode. Schließe stattdessen die Tür.
error-group-name = Ein Gruppenname hat bis zu 40 Zeichen. Wähle einen kürzeren.
error-rest-days = Mindestens ein Wochentag muss zählen. Lass einen frei.
error-days = Diese Tage gehen nicht. Gib einen ersten Tag an und einen letzten, der höchstens ein Jahr danach liegt.
error-zone = Diese Zeitzone ist hier unbekannt, daher wurde nichts geändert. Wähle eine andere, etwa Europe/Berlin.
error-not-numbers = Jede Angabe muss eine ganze Zahl sein, etwa 612.
impossible-played = Die Zahl der Spiele muss zwischen 1 und { $most } liegen.
impossible-percent = Keine Zahl von Siegen ergibt diesen Anteil der Spiele.
impossible-counts = Die sechs Zahlen ergeben nicht die Zahl der Siege.
impossible-streak = Die Serie ist länger als die längste Serie.
impossible-longest = Die längste Serie ist länger als die Zahl der Siege.
impossible-streaks = Die Serie und die längste Serie passen nicht zur Zahl der Siege.
check-figures = Vergleiche die Zahlen mit deiner alten Statistik.
error-not-finished = Du hast dieses Spiel nicht beendet. Spiel es zuerst.
error-none-finished = Du hast auf diesem Server kein Spiel beendet. Spiel zuerst eines.
error-no-rows = Von diesem Tag ist nur das Ergebnis gespeichert, ohne die Zeilen. Wähle einen späteren Tag.
error-no-review = Gerade gibt es keine Analyse. Versuch es gleich noch einmal.
error-invite = Der Einladungscode dieses Servers fehlt oder ist falsch. Frag die Spielleitung danach.
error-key = Niemand hier hat diesen Schlüssel. Prüfe ihn oder bitte die Spielleitung um einen Code.
error-no-key = Du hast keinen Schlüssel für diesen Server. Wähle zuerst einen Namen.
error-guest = Gäste können nicht mitmachen. Erstelle mit ssh-keygen einen Schlüssel und verbinde dich neu.
error-profile = Der Server kann dein Profil nicht lesen oder schreiben. Versuch es später oder sag es der Spielleitung.
error-busy = Der Server ist voll. Versuch es später oder sag es der Spielleitung.
error-foreign-form = Ein Formular von einer anderen Seite wird abgelehnt.
error-plain-http = Diese Verbindung ist nicht privat, darum kannst du so nicht spielen. Sag der Person Bescheid, die dir den Link geschickt hat.
advice-https = Für den Host: Unverschlüsseltes HTTP bedient nur private Netze. Für HTTPS starte mit --domain und deiner Domain, oder mit --tls-cert und --tls-key.
advice-proxy-https = Für den Host: Unverschlüsseltes HTTP bedient nur private Netze. Lass den Proxy HTTPS anbieten und den Header X-Forwarded-Proto senden, oder starte ohne ihn mit --domain.
advice-public-url = Für den Host: Hinter einem Proxy starte mit --public-url und der Adresse, unter der man das Spiel öffnet.
wrong-url = Hier kann kein Link gezeigt werden, denn er würde zur falschen Adresse führen.
add-slash = Wenn diese Seite kaputt aussieht, hänge / an ihre Adresse an.
error-refused = Der Server hat das abgelehnt. Bitte sag es der Spielleitung.
error-down = Das Spiel macht kurz Pause. Nichts geht verloren: Versuch es gleich noch einmal.
warning = Warnung: { $text }
reconnecting = Verbindung verloren; verbinde neu...
reconnected = Wieder verbunden.
nothing-to-resume = Kein Spiel zum Fortsetzen; das heutige beginnt.
saved-for-visit = Dein Spiel ist für den nächsten Besuch gespeichert.
saved-to-resume = Dein Spiel ist gespeichert: Setze es mit --resume fort.
guest = Du bist zu Gast. Mit einem Schlüssel von ssh-keygen bliebe deine Serie erhalten.
replay-begins = Das ist eine Wiederholung und zählt nicht: Du hast schon ein Spiel dieses Tages.
forgotten = Dieser Server kennt den Schlüssel dieses Geräts nicht. Du spielst ohne Namen, bis er ihn wieder kennt oder du neu beitrittst.
not-joined-everywhere = Du machst nicht unter all diesen Adressen mit und spielst daher anonym.
key-exposed = Dein Schlüssel geht ohne TLS an diesen Server, andere im Netz könnten ihn lesen. Bitte die Spielleitung um eine Adresse mit https://.
prompt-invite = Einladungscode:
prompt-invite-again = Das ist er nicht. { prompt-invite }
prompt-welcome = { welcome } Wähle einen Namen für die Rangliste, oder tippe { $none }, um ohne zu spielen.
    { or-link-code }
or-link-code = Wenn du hier schon spielst, gib einen Code von deinem anderen Gerät ein.
closed-idle = Beendet, weil zu lange keine Taste gedrückt wurde. Verbinde dich neu, um weiterzuspielen.
closed-stopping = Der Server wird beendet. Verbinde dich später neu, um weiterzuspielen.
tab-game = Spiel
tab-results = Bilanz
tab-stats = Zahlen
tab-leaderboard = Ränge
tab-history = Verlauf
tab-settings = Optionen
column = { $number ->
    [1] Pkt
    [2] Tage
    [3] Ø
   *[4] Ser
}
column-words = übrig
column-choice = deine Wahl
more-room = Mehr Platz, bitte: mindestens { $size }.
more-below = ↓ mehr
fetching = Einen Moment...
reviewing = Die besten Züge werden berechnet...
yesterday-waits = Das Spiel von gestern ist offen: Es wartet im { tab-history }.
word-ready = Das heutige Wort ist da: Drücke N.
escape-to-game = Esc führt zurück zum Spiel.
press-to-join = Drücke J, um mit Namen mitzumachen.
copied-if-allowed = Kopiert, wenn dein Terminal es erlaubt.
setting-saved = Gespeichert.
setting-for-visit = Für diesen Besuch geändert.
setting-for-next-game = Das gilt ab deinem nächsten Spiel.
brackets-mean = { "[" }A] ist richtig, (A) an anderer Stelle.
keyboard-means = Wie die gezeigten Tasten liegen.
link-device-means = Spiel dort unter demselben Namen.
link-type = Gib diesen Code auf deinem anderen Gerät dort ein, wo nach einem Namen gefragt wird. Er gilt einmal, einen Tag lang.
help-repeated = Ein doppelter Buchstabe wird nur so oft markiert, wie er im Wort steht. Für LACHS:
help-repeated-guess = falle
help-settings = In den Einstellungen gibt es den schweren Modus und, bei Farbenblindheit, hohen Kontrast und Formen.
help-keys =
    a-z Enter  Wort tippen und raten
    Rücktaste  löschen; Strg-U: alles
    Tab  weiter; Umschalt-Tab zurück
    ↑ ↓  blättern oder wählen
help-quit = Esc  Ende; dein Spiel bleibt
keys-game =
    Enter  raten
    Tab  mehr
    ?  Hilfe
    Esc  Ende
keys-results =
    C  Kopie
    N  { $next }
    P  üben
    Tab  ›
    Q  Ende
    R  Analyse
next-again = nochmal
next-today = heute
keys-stats =
    Tab  mehr
    { keys-back }
keys-review =
    ↑↓  Zeile
    Enter  Wörter
    C  Kopie
    { keys-back }
    Q  Ende
keys-leaderboard =
    ←→[]  wann
    W  Sieger
    C  Kopie
keys-naming = J  Name
keys-played-day =
    ←↑↓→  Tag
    Enter  öffnen
    R  Analyse
    Tab  ›
keys-open-day =
    ←↑↓→  Tag
    Enter  spielen
    Tab  ›
keys-settings =
    ↑↓  wählen
    Enter  ändern
    Tab  ›
    { keys-back }
keys-name =
    Enter  mitmachen
    { keys-back }
keys-whose =
    1  { keep-yes }
    2  nein
keys-reading =
    ↑↓  blättern
    { keys-back }
keys-back = Esc  zurück

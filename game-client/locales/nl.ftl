# Model-written, from en.ftl, which has the notes.

language-name = Nederlands
tagline = Elke dag één woord, voor iedereen hier hetzelfde.
welcome = Welkom!
door = Wat is je uitnodigingscode?
door-members = Hij staat in de link die je hebt gekregen. Speel je hier al, dan werkt ook een koppelcode van je andere apparaat.
weekday = { $number ->
    [1] maandag
    [2] dinsdag
    [3] woensdag
    [4] donderdag
    [5] vrijdag
    [6] zaterdag
   *[7] zondag
}
weekday-short = { $number ->
    [1] ma
    [2] di
    [3] wo
    [4] do
    [5] vr
    [6] za
   *[7] zo
}
month-name = { $number ->
    [1] januari
    [2] februari
    [3] maart
    [4] april
    [5] mei
    [6] juni
    [7] juli
    [8] augustus
    [9] september
    [10] oktober
    [11] november
   *[12] december
}
date-day = { $weekday } { $day } { $month }
date-week = Week van { $day } { $month }
date-month = { $month } { $year }
date-all = Sinds het begin
decimal-point = ,
help = Zo speel je
help-goal = Vind het woord van vijf letters in zes pogingen. Na elke poging tonen de vakjes hoe dichtbij je was.
help-correct = staat in het woord, op deze plek.
help-elsewhere = staat in het woord, op een andere plek.
help-absent = staat niet in het woord.
play = Spelen
correct = goed
elsewhere = op een andere plek
absent = niet in het woord
keyboard = Toetsenbord
enter = Enter
erase = Wissen
your-guess = Je poging
practice-number = Oefenwoord { $number }
late = Later gespeeld
finish-yesterday = Die van gisteren afmaken
guess-length = Het woord heeft vijf letters.
guess-letters = Dat is geen letter van dit spel.
guess-unknown = Dat staat niet in de woordenlijst.
guess-place = Letter { $place } moet { $letter } zijn.
guess-times = { $times ->
    [one] Het woord moet een { $letter } bevatten.
   *[other] Het woord moet { $times } keer een { $letter } bevatten.
}
moved-on = Bijgewerkt met je andere apparaat.
slow = Nog aan het versturen…
offline = Geen verbinding. Je woord blijft staan: druk nog eens op Enter.
praise = { $guesses ->
    [0] Deze keer niet
    [1] Geniaal!
    [2] Briljant!
    [3] Schitterend!
    [4] Knap!
    [5] Goed zo!
   *[6] Net op tijd!
}
standing = Plaats { $rank } van { $players }
your-grid = Je raster
share = Delen
copy = Kopiëren
copied = Gekopieerd.
not-copied = De tekst is geselecteerd: kopieer hem hier.
practice = Oefenen
today = Het woord van vandaag
next-word = Volgend woord over
your-record = Jouw resultaten
played = Gespeeld
won-percent = % gewonnen
streak = Reeks
longest = Langste
distribution = Overwinningen per aantal pogingen
everyone = De borden van iedereen
review = Analyse
back = Terug naar het spel
words-at-start = { $words } mogelijk
words-left = { $words ->
    [one] Nog 1 woord
   *[other] Nog { $words } woorden
}
best = De beste
great = Zeer goed
good = Goed
fair = Matig
costly = Duur
luck = { $level ->
    [0] veel pech
    [1] pech
    [2] zoals verwacht
    [3] geluk
   *[4] veel geluk
}
better-was = beter: { $word }
best-was = de beste was { $word }
par = Het beste spel kost gemiddeld { $par } pogingen.
skill = Kunde
skill-line = Wordled { $game } { $score } · kunde { $skill } · geluk { $luck }
skill-means = Kunde is 100, min één voor elke honderdste poging die je keuzes kostten. Geluk telt in bespaarde pogingen.
leaderboard = Ranglijst
period-name = { $period ->
    [day] Dag
    [week] Week
    [month] Maand
   *[all] Totaal
}
earlier = Eerder
later = Later
players = { $players ->
    [0] Nog niemand heeft gespeeld.
    [one] 1 speler
   *[other] { $players } spelers
}
winner = Winnaar
name = Naam
points = Punten
average = Gem.
scoring = Winst in één poging levert zes punten op, in zes pogingen één.
history = Geschiedenis
history-key = Kies een dag om hem te zien of later te spelen (+). Dat herstelt geen reeks.
day-won = gewonnen in { $guesses }
day-late = later gewonnen, in { $guesses }
day-lost = verloren
day-unfinished = niet af
day-excused = vrijgesteld
day-missed = gemist
day-open = niet gespeeld
winners = Winnaars
no-winners = Nog niemand heeft gewonnen.
yet-to-play = Nog niet gespeeld: { $names }
group-streak = Reeks van de groep: { $days }
last-week = 👑 Vorige week ging naar { $names }.
for-a-chat = Samenvatting voor een chat
points-count = { $points ->
    [one] 1 punt
   *[other] { $points } punten
}
summary = { $players ->
    [one] Wordled, { $period }: 1 speler
   *[other] Wordled, { $period }: { $players } spelers
}
summary-streak = { summary }, reeks van de groep { $days }
week-goes-to = De week gaat naar { $names }, met { points-count }.
month-goes-to = De maand gaat naar { $names }, met { points-count }.
settings = Instellingen
language = Taal van de pagina’s
automatic = Automatisch
hard-mode = Moeilijke modus
hard-mode-means = Elke poging moet de hints gebruiken. Geldt vanaf je volgende lege bord.
high-contrast = Hoog contrast
high-contrast-means = Oranje en blauw.
shapes = Vormen
shapes-means = Een stip betekent goed, een rond vakje betekent op een andere plek.
save = Opslaan
join = Meedoen
offer-name = Kies een naam om je reeks te bewaren en op de ranglijst te staan. Een wachtwoord is niet nodig.
your-name = Je naam
rename = Wijzigen
play-here-already = Ik speel hier al
code = Koppelcode of sleutel
code-how = Open Instellingen op je andere apparaat en kies ‘Ander apparaat koppelen’.
continue = Verder
devices = Je apparaten
link-device = Ander apparaat koppelen
link-how = Scan dit met je andere apparaat, of typ daar de code. Hij werkt één keer, binnen een dag.
link-title = Ook op dit apparaat spelen?
link-button = Ja, dat ben ik
link-replaces = Deze browser heeft al een speler, en verlaat die dan.
your-key = Je sleutel
key-how = Bewaar hem goed, voor als je je telefoon kwijtraakt. Wie hem heeft, kan namens jou spelen.
error-code = Die code werkt hier niet. Controleer hem, of vraag een nieuwe link.
error-link = Die code is onbekend, gebruikt of verlopen. Maak een nieuwe op je andere apparaat, of vraag het de beheerder.
error-name = Een naam heeft tot 24 letters en cijfers, met spaties en . _ - '. Emoji kunnen niet.
error-name-taken = Die naam is bezet. Is hij van jou, vul dan een koppelcode van je andere apparaat in.
error-blocked = De beheerder heeft deze speler geblokkeerd.
error-devices = Die speler heeft al 20 apparaten. Gebruik de sleutel van een daarvan.
error-full = Deze groep is vol. Je kunt wel zonder naam spelen.
error-too-often = Dat waren veel pogingen. Wacht een paar minuten.
error-not-found = Die pagina bestaat niet.
error-future = Die dag heeft nog geen woord.
error-not-finished = Maak eerst het spel af, dan kan de analyse.
error-old = Daarvoor moet de beheerder de servers bijwerken.
error-refused = De server weigerde dat. Meld het de beheerder.
error-down = Het spel rust even. Er is niets verloren: probeer het zo opnieuw.

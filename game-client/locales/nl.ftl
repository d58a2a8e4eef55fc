# Model-written, from en.ftl, which has the notes.

language-name = Nederlands
language-called = { $code ->
    [en] Engels
    [es] Spaans
    [fr] Frans
    [de] Duits
    [nl] Nederlands
    [pt] Portugees
   *[other] { $code }
}
tagline = Elke dag één woord, voor iedereen hier hetzelfde.
welcome = Welkom!
door = Wat is je uitnodigingscode?
door-members = Die staat in de uitnodigingslink van de groep, en je kunt de hele link plakken. Speel je hier al, dan werkt ook een koppelcode of je sleutel.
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
date-year = { $date } { $year }
date-all = Sinds het begin
thousands-separator = .
date-full = { $day } { $month } { $year }
decimal-point = ,
help = Zo speel je
help-goal = Vind het woord van vijf letters in zes pogingen. Na elke poging tonen de vakjes hoe dichtbij je was.
help-correct = staat in het woord, op deze plek.
help-elsewhere = staat in het woord, ergens anders.
help-absent = staat niet in het woord.
play = Spelen
correct = goed
elsewhere = op een andere plek
absent = niet in het woord
keyboard = Toetsenbord
enter = Enter
erase = Wissen
your-guess = Je poging
practice-number = oefening { $number }
replay = herhaling
hard = moeilijk
late = ingehaald
in-language = in het { language-called }
words-are-in = De woorden zijn { in-language }.
look-up = Opzoeken in WikiWoordenboek
hosts-word = gekozen door de beheerder
hosts-word-means = De beheerder koos dit woord, en het staat niet in het woordenboek.
finish-yesterday = Spel van gisteren afmaken
finish-day = Spel van { $date } afmaken
guess-length = Het woord heeft vijf letters.
guess-letters = Gebruik alleen de letters a t/m z{ $others }.
guess-unknown = Dat staat niet in de woordenlijst.
guess-place = Letter { $place } moet { $letter } zijn.
guess-times = { $times ->
    [one] Het woord moet een { $letter } bevatten.
   *[other] Het woord moet { $times } keer een { $letter } bevatten.
}
moved-on = Bijgewerkt: het spel was al verder.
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
verdict = { $guesses ->
    [0] Verloren.
   *[other] Gewonnen in { $guesses }!
} Het woord was { $word }.
others-lost = { $tied }% van de anderen won ook niet.
others-ahead = Alle anderen hadden minder pogingen nodig.
others-beaten = Je versloeg { $beaten }% van de anderen.
others-tied = Gelijk met { $tied }% van de anderen.
others-beaten-and-tied = Beter dan { $beaten }%, gelijk met { $tied }%.
replay-unranked = Deze herhaling telt niet mee.
practice-uncounted = Oefenspellen tellen niet mee.
stats-today = Vandaag
stats-won = { $players }, { $percent }% won
stats-won-short = { $percent }% van { $players } won
stats-unavailable = De cijfers van de dag ontbreken.
games-played = { $games } gespeeld
streaks = Reeks { $streak }, langste { $longest }, { $percent }% gewonnen
you = jij
time-left = { $hours } u { $minutes } min
standing = Plaats { ordinal } van { $players }
ordinal = { $rank }
your-grid = Je raster
share = Delen
copy = Kopiëren
copied = Gekopieerd.
not-copied = De tekst is geselecteerd: kopieer hem hier.
practice = Oefenen
today = Het woord van vandaag
next-word = Volgend woord over
new-word-ready = Het nieuwe woord staat klaar ›
challenges = Uitdagingen
set-a-word = Een woord opgeven
challenge-means = De anderen zien dat het van { $name } komt, en kunnen het elk één keer spelen. Het geeft geen punten en kost geen reeks.
challenge-word = Vijf letters naar keuze
challenge-hint = Een hint, als je wilt
get-the-link = Link maken
challenge-send = Stuur deze link naar de anderen.
challenge-needs-name = Voor uitdagingen is een naam nodig, zodat iedereen één spel heeft. Een wachtwoord hoeft niet.
open-challenges = De woorden van deze week
challenge-from = uitdaging van { $name }
challenge-set-by = { $name } heeft een woord opgegeven
challenge-yours = Je hebt { $word } opgegeven
challenge-key = { $title }. Speel het met W.
challenge-under-way = je bent eraan begonnen
challenge-finished = je hebt het gespeeld
hint-is = Hint: { $hint }
not-in-dictionary = niet in het woordenboek
delete-challenge = Deze uitdaging verwijderen
delete-challenge-means = De link werkt dan niet meer, en ieders spel ervan wordt ook verwijderd.
challenge-deleted = De uitdaging is verwijderd.
your-record = Jouw resultaten
played = Gespeeld
won-percent = % gewonnen
streak = Reeks
longest = Langste
distribution = Overwinningen per aantal pogingen
everyone = De borden van iedereen
react = Reageren
reacted-today = { $who } op je bord
reacted-on = { $who } op je bord van { $date }
record-unavailable = Je resultaten kunnen nu niet worden geladen. Er is niets verloren.
boards-unavailable = De borden van de anderen kunnen nu niet worden geladen.
only-this-device = De server antwoordt niet, dus dit zijn alleen de spellen op dit apparaat.
month-is-kept = Zonder naam bewaart deze browser { $most } dagen, en je hebt er { $days }. Daarna verdwijnt met elke nieuwe dag de oudste.
bring-streak = Neem je reeks mee
offer-import = Speelde je al ergens anders? Je reeks kan hier doorgaan.
import-how = Neem over wat het statistiekenscherm van je oude spel toont. Het komt bij de cijfers van { $name }, gemarkeerd als meegenomen, en levert geen punten op.
includes-today = Het spel van vandaag zit erbij
includes-day = Het spel van { $date } zit erbij
includes-means = Anders gelden ze tot en met de dag ervoor.
counts-optional = { distribution }, als je wilt
correct-import = Meegenomen cijfers aanpassen
remove-import = Meegenomen cijfers verwijderen
imported = Je cijfers zijn meegenomen.
import-removed = Je cijfers gaan weer alleen over je spellen hier.
games-brought-along = { $games ->
    [one] 1 spel is
   *[other] { $games } spellen zijn
} meegenomen.
streak-brought-along = De reeks begon in een ander spel.
review = Analyse
back = Terug naar het spel
words-at-start = { $words ->
    [one] 1 mogelijk woord
   *[other] { $words } mogelijke woorden
}
words-left = { $words ->
    [one] Nog 1 woord
   *[other] Nog { $words } woorden
}
words-listed = { $left }: { $words }
was-the-word = { $word } was het woord.
won = raak
advice = beter { $word }
advice-of-two = { advice } of { $other }
could-not-win = { $word } kon het antwoord niet zijn{ $ruled_out ->
    [0] .
   *[other] , maar sloot wel woorden uit.
}
review-sum = Wie perfect speelt, heeft gemiddeld { $par } pogingen nodig. Je keuzes kostten { $cost } extra, en { $luck }: { $outcome }.
luck-saved = geluk bespaarde { $guesses }
luck-added = pech kostte { $guesses }
guesses-count = { $guesses ->
    [one] 1 poging
   *[other] { $guesses } pogingen
}
would-take = er waren er { $guesses } nodig geweest
not-searched = De woordenlijsten van deze server zijn te lang om de beste zetten te zoeken, dus alleen de woorden worden geteld.
grade = { $grade ->
    [best] optimaal
    [found] raak
    [great] zeer goed
    [good] goed
    [fair] matig
   *[costly] zwak
}
luck = { $level ->
    [0] veel pech
    [1] pech
    [2] zoals verwacht
    [3] geluk
   *[4] veel geluk
}
skill = Vaardigheid
skill-line = Wordled { $game } { $score } · vaardigheid { $skill } · geluk { $luck }
skill-means = Vaardigheid begint bij 100 en halveert voor elke hele poging die je keuzes kostten. Geluk telt in bespaarde pogingen.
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
history-key = Kies een dag om die te bekijken of in te halen. Een ingehaald spel herstelt geen reeks en telt niet mee in de cijfers.
day-won = gewonnen in { $guesses }
day-lost = verloren
day-unfinished = niet af
day-off = vrije dag
day-missed = gemist
day-open = niet gespeeld
winners = Winnaars
no-winners = Nog niemand heeft gewonnen.
yet-to-play = Nog niet gespeeld: { $names }
record-only = Deze dag was al beslist toen je spel binnenkwam. Het telt voor je resultaten en je reeks, maar levert geen punten op.
nobody-played = Niemand heeft gespeeld.
did-not-play = Niet gespeeld: { $names }
in-the-lead = Aan de leiding: { $names }
leading = Voorlopig aan de leiding.
can-still-finish = Nog niet klaar: { $names }
last-week-led = Voorlopig aan de leiding voor vorige week: { $names }.
group-streak = Reeks van de groep: { $days }
last-week = Vorige week ging naar { $names }.
for-a-chat = Samenvatting voor een chat
points-count = { $points ->
    [one] 1 punt
   *[other] { $points } punten
}
summary = { $players ->
    [one] { $group }, { $period }: 1 speler
   *[other] { $group }, { $period }: { $players } spelers
}
summary-streak = { summary }, reeks van de groep { $days }
week-goes-to = De week gaat naar { $names }, met { points-count }.
month-goes-to = De maand gaat naar { $names }, met { points-count }.
week-is-led = { $names } { $count ->
    [one] staat
   *[other] staan
} deze week bovenaan, met { points-count }.
month-is-led = { $names } { $count ->
    [one] staat
   *[other] staan
} deze maand bovenaan, met { points-count }.
settings = Instellingen
language = Taal van de pagina’s
words-language = Woorden in het
words-language-means = Elke taal heeft een eigen woord. Je eerste poging legt de taal van de dag vast.
automatic = Automatisch
time-zone = Tijdzone
time-zone-means = Je nieuwe woord komt daar om middernacht. ‘{ automatic }’ volgt dit apparaat.
hard-mode = Moeilijke modus
hard-mode-means = Elke poging moet de hints gebruiken. Geldt vanaf je volgende lege bord.
high-contrast = Hoog contrast
high-contrast-means = Oranje en blauw.
shapes = Vormen
shapes-means = Een stip betekent goed, een rond vakje betekent op een andere plek.
save = Opslaan
theme = Kleuren
light = Licht
dark = Donker
not-saved = Geen verbinding, dus niet opgeslagen.
reminder = Een dagelijkse herinnering om
add-to-calendar = In de agenda
join = Meedoen
offer-name = Kies een naam om je reeks te bewaren en op de ranglijst te staan. Een wachtwoord is niet nodig.
your-name = Je naam
rename = Wijzigen
play-here-already = Ik speel hier al
code = Koppelcode of sleutel
go-on = Verder
devices = Je apparaten
link-device = Ander apparaat koppelen
link-how = Scan dit met je andere apparaat, of typ daar de code. Hij werkt één keer, binnen een dag.
link-title = Ook op dit apparaat spelen?
link-button = Ja, dat ben ik
your-key = Je sleutel
key-how = Bewaar hem goed, voor als je je telefoon kwijtraakt. Wie hem heeft, kan onder jouw naam spelen, tot dit apparaat wordt verwijderd.
change-key = Sleutel vervangen
change-key-means = Staat een verloren apparaat niet in de lijst, dan deelt het misschien deze sleutel. Vervang hem en verwijder dan de oude.
key-changed = Dit apparaat heeft een nieuwe sleutel. De oude werkt tot je hem verwijdert.
who-is-playing = Wie speelt er?
guest-name = Gast
play-as-guest = Als gast spelen
someone-else = Iemand anders
another-player = Kies wie er speelt
to-play = nog te spelen
new-player = Ik ben nieuw hier
stays-here = { $name } blijft ook op dit apparaat.
you-are = Je bent { $name }.
ways-in = Er zijn drie manieren om je naam terug te krijgen:
way-device = Open { settings } op een apparaat dat bovenaan je naam toont en kies ‘{ link-device }’. Staat er ‘{ guest-name }’, kies daar dan eerst een naam.
way-key = Typ de sleutel die je hebt bewaard.
way-host = Vraag de beheerder om een koppelcode.
is-it-yours = { $games ->
    [one] Is dit jouw spel?
   *[other] Zijn dit jouw spellen?
}
played-as-guest = { $games ->
    [one] Het is op dit apparaat zonder naam gespeeld. Is het van jou, dan telt het
   *[other] Er zijn er { $games } op dit apparaat zonder naam gespeeld. Zijn ze van jou, dan tellen ze
} voor { $name }.
keep-yes = Ja, dat was ik
keep-no = Nee, iemand anders
other-game-counts = { $name } heeft al een spel van { $day }, en dat telt. Het spel dat hier zonder naam is gespeeld, telt niet.
rename-who = Een nieuwe naam voor { $name }
rename-means = De resultaten blijven bij deze speler. Tik voor iemand anders bovenaan op de naam.
renamed = { $old } heet nu { $new }.
sign-out-title = Iemand van dit apparaat afmelden
sign-out = { $name } afmelden
signed-out = { $name } is van dit apparaat afgemeld.
last-device = Er is geen ander apparaat bekend van { $name }. Met deze sleutel komen de naam en de reeks terug, dus geef hem om te bewaren.
has-key = { $name } heeft deze sleutel
cancel = Annuleren
devices-of = Apparaten van { $name }
device-unnamed = Een apparaat
device-saved-key = Een bewaarde sleutel
device-this = Dit apparaat
device-used = Laatst gebruikt: { $day }
remove = Verwijderen
remove-others = Alle andere verwijderen
remove-means = Een verwijderd apparaat kan niet meer als { $name } spelen, en de sleutel ervan werkt niet meer. Er gaat geen resultaat verloren.
device-removed = Verwijderd uit de apparaten van { $name }.
saved-key-ended = Als je de sleutel van dat apparaat had bewaard, werkt die niet meer. Bewaar deze in de plaats.
download = Resultaten downloaden
leave = De groep verlaten
leave-means = Dit haalt { $name } uit de groep, met alle resultaten, de reeks en alle apparaten. Het kan niet ongedaan worden gemaakt.
leave-type = Als je { $name } bent, typ dan die naam
leave-mistyped = Dat is niet de naam, dus er is niets verwijderd.
has-left = { $name } heeft de groep verlaten.
hosting = Groep beheren
claim-title = Beheerder van deze groep worden?
host-means = Een beheerder kan spelers uitnodigen, hernoemen, blokkeren en verwijderen, en een link maken om als ieder van hen te spelen.
claim-once = Deze link werkt één keer.
claim-as-member = Speel je hier al, open deze link dan op je eigen apparaat, of typ hierboven je koppelcode of sleutel.
now-host = Je bent de beheerder. Deze pagina staat in { settings }.
chore-done = Gedaan.
invite-link = De uitnodigingslink
qr-code = QR-code
new-link = Nieuwe link
new-link-means = De huidige link werkt meteen niet meer. Spelers met een naam merken niets; gasten hebben de nieuwe nodig.
close-door = Deur sluiten voor nieuwkomers
open-door = Deur openen
door-is-closed = De deur is dicht: alleen spelers met een naam komen binnen.
group-name = De naam van de groep
is-host = Beheerder
is-blocked = Geblokkeerd
joined-on = Lid sinds: { $date }
last-played = Laatst gespeeld: { $date }
never-played = Heeft niet gespeeld
devices-count = { $devices ->
    [one] 1 apparaat
   *[other] { $devices } apparaten
}
lost-phone = Link voor een nieuwe telefoon maken
link-message = Open dit op je telefoon om weer { $name } te zijn. Het werkt één keer, binnen een dag: { $url }
sign-out-everywhere = Overal afmelden
sign-out-means = Alle apparaten en sleutels van { $name } werken niet meer. De resultaten blijven; terugkomen kan met een link van jou.
held-means = Een naam die jij geeft, blijft tot je hem vrijgeeft.
back-to-name = Terug naar { $name }
free-name = Weer zelf laten kiezen
strike = Een resultaat schrappen
strike-means = Dit spel en de punten verdwijnen voorgoed. { $name } kan die dag opnieuw spelen of inhalen.
block = Blokkeren
unblock = Deblokkeren
make-host = { $name } beheerder maken
unmake-host = Geen beheerder meer
remove-ticked = Aangevinkte spelers verwijderen…
remove-question = { $players ->
    [one] Deze speler verwijderen?
   *[other] Deze { $players } spelers verwijderen?
}
removal-means = Ook alle resultaten, reeksen en apparaten verdwijnen, en dat kan niet ongedaan worden gemaakt. Maak een nieuwe link om vreemden buiten te houden.
days-off = Vrije dagen
days-off-means = Een vrije dag verlengt geen reeks en breekt er geen.
rest-days = Elke week
first-day = Van
last-day = Tot en met
for-whom = Voor
whole-group = Iedereen
excuse = Deze dagen vrijgeven
undo = Ongedaan maken
error-code = Die code werkt hier niet. Controleer hem, of vraag een nieuwe link.
error-link = Die code is onbekend, gebruikt of verlopen. Maak een nieuwe op je andere apparaat, of vraag het de beheerder.
error-name = Een naam heeft tot 24 letters en cijfers, met spaties en . _ - '. Emoji kunnen niet.
error-name-taken = Die naam is al bezet. Is het de jouwe, geef dan een koppelcode van je andere apparaat of van de beheerder, of je bewaarde sleutel.
error-code-as-name = Dat is een koppelcode of sleutel, en die mag geen naam worden. Kies wie er speelt en voeg iemand toe om hem te gebruiken.
error-would-replace = Dat is voor een andere speler, en op dit apparaat speelt { $name }.
error-blocked = De beheerder heeft deze speler geblokkeerd. Neem contact op als dat een vergissing is.
error-unknown-device = De server kent dit apparaat nu niet als { $name }. Misschien is het verwijderd, of zet de beheerder het spel terug. Probeer het dan later: dit apparaat houdt zijn sleutel.
error-another-player = Die pagina was van iemand anders, dus er is niets gedaan. Nu speelt: { $name }.
error-no-cookies = Deze browser bewaart geen cookies, en het spel heeft ze nodig om je te herkennen. Sta ze toe voor deze site, of open de link in een andere browser.
error-device-full = Op dit apparaat staan { $players } spelers, en meer kan niet. Meld er een af om plaats te maken.
error-no-such-device = Je hebt geen ander apparaat met dat nummer. Bekijk de lijst van je apparaten opnieuw.
error-full = Deze groep is vol. Je kunt wel zonder naam spelen.
error-too-often = Dat waren veel pogingen. Wacht een paar minuten.
error-not-found = Die pagina bestaat niet.
error-no-challenge = Die uitdaging bestaat niet. Misschien is ze verwijderd, of is de link onvolledig.
error-own-challenge = Dit woord heb je zelf opgegeven. Alleen de anderen kunnen het spelen.
error-not-setter = Deze uitdaging is van een ander. Alleen de maker of de beheerder kan haar verwijderen.
error-many-challenges = Je hebt in zeven dagen { $most } woorden opgegeven. Verwijder er een, of wacht tot er een een week oud is.
error-challenge-word = Dat zijn geen vijf letters. Gebruik vijf letters van het toetsenbord van het spel, en verder niets.
error-hint-length = De hint is te lang. Kort hem in tot { $most } tekens.
error-hint-has-word = De hint verraadt het woord. Schrijf hem zonder die vijf letters op een rij.
error-future = Die dag heeft nog geen woord. Kies vandaag of een eerdere dag.
error-time = Dat is geen tijdstip. Schrijf het zo: 09:00.
error-language = Deze groep speelt niet meer in die taal. Open het spel opnieuw.
error-door-closed = Deze groep is gesloten voor nieuwkomers. Speel je hier al, geef dan een koppelcode of je sleutel, of vraag het de beheerder.
error-not-host = Alleen een beheerder kan dat zien of doen. Vraag het aan de jouwe.
error-last-host = Dan heeft de groep geen beheerder meer. Maak eerst een andere speler beheerder.
error-name-held = De beheerder heeft je deze naam gegeven. Vraag of je weer zelf mag kiezen.
error-name-in-use = Die naam is bezet, of lijkt te veel op een andere. Kies een andere.
error-unknown-player = Die speler zit niet meer in de groep. Bekijk de lijst opnieuw.
error-react-too-soon = Speel eerst het spel van die dag uit. Daarna kun je reageren.
error-unknown-board = Dat bord staat er niet meer onder die naam. Laad de pagina opnieuw.
error-emoji = Kies een van de zes emoji’s onder een bord.
error-not-sent = Geen verbinding. Tik er zo nog eens op.
error-player-blocked = Die speler is geblokkeerd. Deblokkeer die eerst.
error-claim = Die link klopt niet of is al gebruikt. Een beheerder kan jou ook beheerder maken.
error-no-invite = Deze server heeft geen uitnodigingscode om te vervangen. Sluit in plaats daarvan de deur.
error-group-name = Een groepsnaam heeft tot 40 tekens. Kies een kortere.
error-rest-days = Minstens één dag van de week moet meetellen. Laat er één open.
error-days = Die dagen kunnen niet. Geef een eerste dag, en een laatste binnen een jaar daarna.
error-zone = Die tijdzone is hier onbekend, dus er is niets veranderd. Kies een andere, zoals Europe/Amsterdam.
error-not-numbers = Vul overal een heel getal in, zoals 612.
impossible-played = Het aantal spellen moet van 1 tot { $most } zijn.
impossible-percent = Geen aantal overwinningen geeft dat percentage van de spellen.
impossible-counts = De zes aantallen tellen niet op tot de gewonnen spellen.
impossible-streak = De reeks is langer dan de langste reeks.
impossible-longest = De langste reeks is langer dan het aantal overwinningen.
impossible-streaks = De reeks en de langste reeks passen niet bij het aantal overwinningen.
check-figures = Vergelijk de cijfers met je oude statistieken.
error-not-finished = Je hebt dat spel niet afgemaakt. Speel het eerst.
error-none-finished = Je hebt op deze server geen spel afgemaakt. Speel er eerst een.
error-no-rows = Van die dag is alleen de uitslag bewaard, zonder de rijen. Kies een latere dag.
error-no-review = Er is nu geen analyse. Probeer het zo opnieuw.
error-invite = De uitnodigingscode van deze server ontbreekt of is fout. Vraag hem aan de beheerder.
error-key = Niemand hier heeft die sleutel. Controleer hem, of vraag de beheerder een koppelcode.
error-no-key = Je hebt geen sleutel voor deze server. Kies eerst een naam.
error-guest = Een gast kan niet meedoen. Maak een sleutel met ssh-keygen en verbind opnieuw.
error-profile = De server kan je profiel niet lezen of schrijven. Probeer het later, of meld het de beheerder.
error-busy = De server is vol. Probeer het later, of meld het de beheerder.
error-foreign-form = Een formulier van een andere site wordt geweigerd.
error-plain-http = Deze verbinding is niet privé, dus je kunt zo niet spelen. Laat het weten aan wie je de link stuurde.
advice-https = Voor de host: onversleuteld HTTP bedient alleen privénetwerken. Start voor HTTPS met --domain en je eigen domeinnaam, of met --tls-cert en --tls-key.
advice-proxy-https = Voor de host: onversleuteld HTTP bedient alleen privénetwerken. Laat de proxy HTTPS aanbieden en de header X-Forwarded-Proto sturen, of start zonder proxy met --domain.
advice-public-url = Voor de host: start achter een proxy met --public-url en het adres waarop men het spel opent.
wrong-url = Hier kan geen link worden getoond, want die zou naar het verkeerde adres leiden.
add-slash = Ziet deze pagina er kapot uit, zet dan / achter het adres.
error-refused = De server weigerde dat. Meld het de beheerder.
error-down = Het spel rust even. Er is niets verloren: probeer het zo opnieuw.
warning = let op: { $text }
reconnecting = Verbinding verbroken; opnieuw verbinden...
reconnected = Weer verbonden.
nothing-to-resume = Geen spel om te hervatten; dat van vandaag begint.
saved-for-visit = Je spel is bewaard voor je volgende bezoek.
saved-to-resume = Je spel is bewaard: ga verder met --resume.
guest = Je bent te gast. Met een sleutel van ssh-keygen kun je een reeks bijhouden.
replay-begins = Dit is een herhaling en telt niet mee: je hebt al een spel van die dag.
forgotten = Deze server kent de sleutel van dit apparaat niet, dus je speelt zonder naam tot hij die weer kent of je opnieuw meedoet.
not-joined-everywhere = Je doet niet op al deze adressen mee, dus je speelt anoniem.
key-exposed = je sleutel gaat zonder TLS naar deze server, dus anderen op het netwerk kunnen hem lezen. Vraag de beheerder een adres met https://.
prompt-invite = Uitnodigingscode:
prompt-invite-again = Dat is hem niet. { prompt-invite }
prompt-welcome = { welcome } Kies een naam voor de ranglijst, of typ { $none } om zonder te spelen.
    { or-link-code }
or-link-code = Speel je hier al, typ dan een koppelcode van je andere apparaat.
closed-idle = Gesloten, omdat er te lang geen toets is ingedrukt. Verbind opnieuw om verder te gaan.
closed-stopping = De server stopt. Verbind later opnieuw om verder te gaan.
tab-game = Spel
tab-results = Uitslag
tab-stats = Cijfers
tab-leaderboard = Stand
tab-history = Dagen
tab-settings = Opties
column = { $number ->
    [1] ptn
    [2] dgn
    [3] gem
   *[4] rks
}
column-words = over
column-choice = je keuze
more-room = Meer ruimte, graag: { $size } of groter.
more-below = ↓ meer
fetching = Een ogenblik...
reviewing = De beste zetten worden berekend...
yesterday-waits = Het spel van gisteren is niet af: het wacht in de kalender.
word-ready = Het woord van vandaag is er: druk op N.
escape-to-game = Esc gaat terug naar het spel.
press-to-join = Druk op J om met een naam mee te doen.
copied-if-allowed = Gekopieerd, als je terminal dat toestaat.
setting-saved = Opgeslagen.
setting-for-visit = Gewijzigd, voor dit bezoek.
setting-for-next-game = Dat geldt voor je volgende spel.
brackets-mean = { "[" }A] is goed, (A) staat ergens anders.
keyboard-means = Hoe de getekende toetsen liggen.
link-device-means = Speel daar onder dezelfde naam.
link-type = Typ deze code op je andere apparaat waar om een naam wordt gevraagd. Hij werkt één keer, binnen een dag.
help-repeated = Een herhaalde letter telt maar zo vaak als hij in het woord staat. Voor LATEX:
help-repeated-guess = hallo
help-settings = Instellingen heeft de moeilijke modus en, bij kleurenblindheid, hoog contrast en vormen.
help-keys =
    a-z Enter  woord typen en raden
    Backspace  wissen; Ctrl-U wist alles
    Tab  verder; Shift-Tab, terug
    ↑ ↓  schuiven of kiezen
help-quit = Esc  stoppen; je spel blijft
keys-game =
    Enter  raad
    Tab  meer
    ?  hulp
    Esc  stop
keys-results =
    C  kopie
    N  { $next }
    P  oefen
    Tab  ›
    Q  stop
    R  analyse
next-again = opnieuw
next-today = vandaag
keys-stats =
    Tab  meer
    { keys-back }
keys-review =
    ↑↓  rij
    Enter  woorden
    C  kopie
    { keys-back }
    Q  stop
keys-leaderboard =
    ←→[]  wanneer
    W  winnaars
    C  kopie
keys-naming = J  naam
keys-played-day =
    ←↑↓→  dag
    Enter  open
    R  analyse
    Tab  ›
keys-open-day =
    ←↑↓→  dag
    Enter  speel
    Tab  ›
keys-settings =
    ↑↓  kies
    Enter  wijzig
    Tab  ›
    { keys-back }
keys-name =
    Enter  meedoen
    { keys-back }
keys-whose =
    1  { keep-yes }
    2  nee
keys-reading =
    ↑↓  schuif
    { keys-back }
keys-back = Esc  terug

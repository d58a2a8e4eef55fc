# Every sentence that is shown in the player's language. Each message is a method of `Catalogue`,
# whose parameters are its variables in reading order: if you reorder them here, reorder the calls.

language-name = English
language-called = { $code ->
    [en] English
    [es] Spanish
    [fr] French
    [de] German
    [nl] Dutch
    [pt] Portuguese
   *[other] { $code }
}
tagline = One word a day, the same for everyone here.
welcome = Welcome!
door = What is your invite code?
door-members = It is in the link that invited you to the group, and you can paste that whole. If you play here already, a link code or your key works too.

## Dates

weekday = { $number ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
weekday-short = { $number ->
    [1] Mo
    [2] Tu
    [3] We
    [4] Th
    [5] Fr
    [6] Sa
   *[7] Su
}
month-name = { $number ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
date-day = { $weekday } { $day } { $month }
date-week = Week of { $day } { $month }
date-month = { $month } { $year }
date-year = { $date } { $year }
date-all = All time
thousands-separator = ,
date-full = { $day } { $month } { $year }
decimal-point = .

## The board

help = How to play
help-goal = Find the five-letter word in six guesses. After each guess, the tiles show how close you were.
help-correct = is in the word, in this place.
help-elsewhere = is in the word, in another place.
help-absent = is not in the word.
play = Play
correct = correct
elsewhere = elsewhere
absent = absent
keyboard = Keyboard
enter = Enter
erase = Erase
your-guess = Your guess
practice-number = practice { $number }
replay = replay
hard = hard
late = late
in-language = in { language-called }
words-are-in = The words are { in-language }.
look-up = Look it up in Wiktionary
hosts-word = chosen by the host
hosts-word-means = The host chose this word, and it is not in the dictionary.
finish-yesterday = Finish yesterday’s
finish-day = Finish { $date }
guess-length = A guess has five letters.
guess-letters = Use only the letters a to z{ $others }.
guess-unknown = That is not in the word list.
guess-place = Letter { $place } must be { $letter }.
guess-times = { $times ->
    [one] The guess must contain { $letter }.
   *[other] The guess must contain { $letter } { $times } times.
}
moved-on = Caught up: this game had gone on.
slow = Still sending…
offline = No connection. Your word is kept: press Enter to send it again.

## After a game

# A loss is 0.
praise = { $guesses ->
    [0] Not this time
    [1] Genius!
    [2] Brilliant!
    [3] Splendid!
    [4] Well done!
    [5] Good going!
   *[6] Just in time!
}
verdict = { $guesses ->
    [0] You lost.
   *[other] You won in { $guesses }!
} The word was { $word }.
others-lost = { $tied }% of the others did not win either.
others-ahead = The others all needed fewer guesses.
others-beaten = You beat { $beaten }% of the other players.
others-tied = You tied with { $tied }% of the others.
others-beaten-and-tied = You beat { $beaten }% and tied with { $tied }%.
replay-unranked = This replay is not ranked.
practice-uncounted = Practice games do not count.
stats-today = Today
stats-won = { $players }, { $percent }% won
stats-won-short = { $percent }% of { $players } won
stats-unavailable = The day's statistics are unavailable.
games-played = { $games } played
streaks = Streak { $streak }, longest { $longest }, { $percent }% won
you = you
time-left = { $hours }h { $minutes }m
standing = On the leaderboard: { ordinal } of { $players }.
ordinal = { $rank }{ NUMBER($rank, type: "ordinal") ->
    [one] st
    [two] nd
    [few] rd
   *[other] th
}
your-grid = Your grid
share = Share
copy = Copy
copied = Copied.
not-copied = The text is selected: copy it from here.
practice = Practice
today = Today’s word
next-word = Next word in
new-word-ready = The new word is ready ›
challenges = Challenges
set-a-word = Set a word
challenge-means = The others see that it is from { $name }, and each can play it once. It gives no points, and risks no streak.
challenge-word = Any five letters
challenge-hint = A hint, if you like
get-the-link = Get the link
challenge-send = Send this link to the others.
challenge-needs-name = Challenges need a name, so that everyone has one game of each. No password is needed.
open-challenges = This week’s words
challenge-from = challenge from { $name }
challenge-set-by = { $name } has set a word
challenge-yours = You have set { $word }
challenge-key = { $title }. W plays it.
challenge-under-way = you have begun it
challenge-finished = you have played it
hint-is = Hint: { $hint }
not-in-dictionary = not in the dictionary
delete-challenge = Delete this challenge
delete-challenge-means = Its link stops working, and everyone’s games of it are deleted too.
challenge-deleted = The challenge is deleted.
your-record = Your record
played = Played
won-percent = % won
streak = Streak
longest = Longest
distribution = Wins by number of guesses
everyone = Everyone’s boards
react = React
reacted-today = { $who } on your board
reacted-on = { $who } on your board of { $date }
record-unavailable = Your record cannot be read just now. Nothing is lost.
boards-unavailable = The others’ boards cannot be read just now.
only-this-device = The server cannot be asked, so these are only the games that this device has.
month-is-kept = Without a name, this browser keeps { $most } days, and you have { $days }. After that, each new day drops the oldest.
bring-streak = Bring your streak
offer-import = Have you played elsewhere? Your streak can go on here.
import-how = Copy what the statistics screen of your old game shows. It becomes part of the record of { $name }, marked as brought along, and gives no points.
includes-today = These include today’s game
includes-day = These include the game of { $date }
includes-means = If not, they are as of the day before.
counts-optional = { distribution }, if you like
correct-import = Correct what you brought
remove-import = Remove what was brought along
imported = Your figures have come along.
import-removed = Your record has only your games here again.
games-brought-along = { $games ->
    [one] 1 game was
   *[other] { $games } games were
} brought along.
streak-brought-along = The streak began in another game, and was brought along.

## The review

review = Review
back = Back to the game
words-at-start = { $words ->
    [one] 1 possible word
   *[other] { $words } possible words
}
words-left = { $words ->
    [one] 1 word left
   *[other] { $words } words left
}
words-listed = { $left }: { $words }
was-the-word = { $word } was the word.
won = won
advice = try { $word }
advice-of-two = { advice } or { $other }
could-not-win = { $word } could not have been the answer{ $ruled_out ->
    [0] .
   *[other] , but it narrowed the field.
}
review-sum = Best play needs { $par } guesses on average. Your choices added { $cost }, and { $luck }: { $outcome }.
luck-saved = luck saved { $guesses }
luck-added = bad luck added { $guesses }
guesses-count = { $guesses ->
    [one] 1 guess
   *[other] { $guesses } guesses
}
would-take = it would have taken { $guesses }
not-searched = This server's word lists are too long to search for best play, so only the words are counted.
grade = { $grade ->
    [best] best
    [found] found
    [great] great
    [good] good
    [fair] fair
   *[costly] costly
}
luck = { $level ->
    [0] very unlucky
    [1] unlucky
    [2] as expected
    [3] lucky
   *[4] very lucky
}
skill = Skill
skill-line = Wordled { $game } { $score } · skill { $skill } · luck { $luck }
skill-means = Skill starts at 100, and halves for each whole guess that your choices cost. Luck is counted in guesses saved.

## The leaderboard and the calendar

leaderboard = Leaderboard
period-name = { $period ->
    [day] Day
    [week] Week
    [month] Month
   *[all] All time
}
earlier = Earlier
later = Later
players = { $players ->
    [0] Nobody has played yet.
    [one] 1 player
   *[other] { $players } players
}
winner = Winner
name = Name
points = Points
average = Avg.
scoring = A win in one guess scores six points, and a win in six scores one.
history = History
history-key = Choose a day to see it, or to play it late. A late game mends no streak and is in no figure.
day-won = won in { $guesses }
day-lost = lost
day-unfinished = unfinished
day-off = day off
day-missed = missed
day-open = not played

## Winners, and the summary for a chat

winners = Winners
no-winners = Nobody has won one yet.
yet-to-play = Yet to play: { $names }
record-only = This day was decided before your game came in. Your game counts for your record and your streak, but gives no points.
nobody-played = Nobody played.
did-not-play = Did not play: { $names }
in-the-lead = In the lead: { $names }
leading = In the lead so far.
can-still-finish = Can still finish: { $names }
last-week-led = Leading last week so far: { $names }.
group-streak = Group streak: { $days }
last-week = Last week went to { $names }.
for-a-chat = Summary for a chat
points-count = { $points ->
    [one] 1 point
   *[other] { $points } points
}
summary = { $group }, { $period }: { $players } played
summary-streak = { summary }, group streak { $days }
week-goes-to = The week goes to { $names }, with { points-count }.
month-goes-to = The month goes to { $names }, with { points-count }.
week-is-led = { $names } { $count ->
    [one] leads
   *[other] lead
} the week, with { points-count }.
month-is-led = { $names } { $count ->
    [one] leads
   *[other] lead
} the month, with { points-count }.

## Settings and joining

settings = Settings
language = Language of the pages
words-language = Words in
words-language-means = Each language has its own word. Your first guess fixes the day’s.
automatic = Automatic
time-zone = Time zone
time-zone-means = Your new word comes at midnight there. { automatic } follows this device.
hard-mode = Hard mode
hard-mode-means = Every guess must use the hints. It starts with your next blank board.
high-contrast = High contrast
high-contrast-means = Orange and blue.
shapes = Shapes
shapes-means = A dot marks a correct letter, and a round tile one that belongs elsewhere.
save = Save
theme = Colours
light = Light
dark = Dark
not-saved = No connection, so that is not saved.
reminder = A daily reminder at
add-to-calendar = Add to calendar
join = Join
offer-name = Take a name to keep your streak and be on the leaderboard. No password is needed.
your-name = Your name
rename = Change
play-here-already = I play here already
code = Link code or key
go-on = Continue
devices = Your devices
link-device = Link another device
link-how = Scan this with your other device, or type the code there. It works once, within a day.
link-title = Play on this device too?
link-button = Yes, this is me
your-key = Your key
key-how = Keep it somewhere safe, in case you lose your phone. Anyone who has it can play as you, until this device is removed.
change-key = Change the key
change-key-means = If a lost device is not in the list, it may share this key. Change the key, and then remove the old one.
key-changed = This device has a new key. The old one works until you remove it.
who-is-playing = Who is playing?
guest-name = Guest
play-as-guest = Play as a guest
someone-else = Someone else
another-player = Choose who is playing
to-play = to play
new-player = A new player
stays-here = { $name } stays on this device too.
you-are = You are { $name }.
ways-in = There are three ways back to your name:
way-device = On a device that shows your name at the top, open { settings } and choose “{ link-device }”. If it shows “{ guest-name }”, take a name there first.
way-key = Type the key that you saved.
way-host = Ask the host for a link code.
is-it-yours = { $games ->
    [one] Is this game yours?
   *[other] Are these games yours?
}
played-as-guest = { $games ->
    [one] It was played on this device without a name. If it is yours, it becomes
   *[other] { $games } were played on this device without a name. If they are yours, they become
} part of the record of { $name }.
keep-yes = Yes, mine
keep-no = No, someone else’s
other-game-counts = { $name } already has a game of { $day }, and that is the one that counts. The one that was played here without a name does not.
rename-who = A new name for { $name }
rename-means = The results stay with this player. For another person, tap the name at the top.
renamed = { $old } is now { $new }.
sign-out-title = Take someone off this device
sign-out = Sign out { $name }
signed-out = { $name } is signed out of this device.
last-device = No other device is known to play as { $name }. This key is the way back to their name and streak, so give it to them to keep.
has-key = { $name } has this key
cancel = Cancel
devices-of = Devices of { $name }
device-unnamed = A device
device-saved-key = A saved key
device-this = This device
device-used = Last used: { $day }
remove = Remove
remove-others = Remove all the others
remove-means = A device that is removed can no longer play as { $name }, and a key that was saved from it stops working. No result is lost.
device-removed = Removed from the devices of { $name }.
saved-key-ended = If you had saved the key of that device, it no longer works. Save this one in its place.
download = Download the results
leave = Leave the group
leave-means = This removes { $name } from the group, with every result, the streak and all devices. It cannot be undone.
leave-type = If you are { $name }, type that name
leave-mistyped = That is not the name, so nothing was removed.
has-left = { $name } has left the group.
hosting = Manage the group
claim-title = Be this group’s host?
host-means = A host can invite, rename, block and remove players, and make a link that plays as any of them.
claim-once = This link works once.
claim-as-member = If you play here already, open this link on your own device, or type your link code or key above.
now-host = You are the host. This page is in { settings }.
chore-done = Done.
invite-link = The invite link
qr-code = QR code
new-link = New link
new-link-means = The present link stops working at once. Players with a name notice nothing, and guests need the new one.
close-door = Close the door to newcomers
open-door = Open the door
door-is-closed = The door is closed: only players with a name get in.
group-name = The group’s name
is-host = Host
is-blocked = Blocked
joined-on = Joined: { $date }
last-played = Last played: { $date }
never-played = Has not played
devices-count = { $devices ->
    [one] 1 device
   *[other] { $devices } devices
}
lost-phone = Make a link for a new phone
link-message = Open this on your phone to be { $name } again. It works once, within a day: { $url }
sign-out-everywhere = Sign out everywhere
sign-out-means = Every device and saved key of { $name } stops working. They keep their results, and need a link from you to come back.
held-means = A name that you give stays until you free it.
back-to-name = Back to { $name }
free-name = Let them choose again
strike = Strike out a result
strike-means = This game and its points go for good. { $name } can play that day again, or late if it is over.
block = Block
unblock = Unblock
make-host = Make { $name } a host
unmake-host = No longer a host
remove-ticked = Remove the ticked players…
remove-question = { $players ->
    [one] Remove this player?
   *[other] Remove these { $players } players?
}
removal-means = Every result, streak and device goes too, and it cannot be undone. To keep strangers out afterwards, make a new link.
days-off = Days off
days-off-means = A day off neither adds to a streak nor breaks it.
rest-days = Every week
first-day = From
last-day = Until
for-whom = For
whole-group = Everyone
excuse = Excuse these days
undo = Undo

## Problems. A command prints the first sentence as the cause, and the rest as the remedy.

error-code = That code does not work here. Check it, or ask for a new link.
error-link = That link code is unknown, used or expired. Make a new one on your other device, or ask the host.
error-name = A name has up to 24 letters and digits, with spaces and . _ - '. It cannot have emoji.
error-name-taken = That name is taken. If it is yours, give a link code from your other device or from the host, or the key that you saved.
error-code-as-name = That is a link code or a key, and must not become a name. To use it, choose who is playing, and add someone.
error-would-replace = That is for another player, and { $name } plays on this device.
error-blocked = The host has blocked this player. Talk to them, if that is a mistake.
error-unknown-device = The server does not know this device as { $name } just now. It may have been removed, or the host may be restoring the game. If so, try again later: this device still has its key.
error-another-player = That page was someone else’s, so nothing was done. Playing now: { $name }.
error-no-cookies = This browser keeps no cookies, and the game needs them to know you. Allow cookies for this site, or open the link in another browser.
error-device-full = This device holds { $players } players, which is the most. Sign one out to make room.
error-no-such-device = You have no other device with that number. Look at the list of your devices again.
error-full = This group is full. You can still play without a name.
error-too-often = That was a lot of tries. Please wait a few minutes.
error-not-found = There is no such page.
error-no-challenge = There is no such challenge. It may have been deleted, or its link cut short.
error-own-challenge = You set this word yourself. Only the others can play it.
error-not-setter = This challenge is another player’s. Only its setter or a host can delete it.
error-many-challenges = You have set { $most } words in seven days. Delete one, or wait until one is a week old.
error-challenge-word = That is not five letters. Use five letters of the game’s keyboard, and nothing else.
error-hint-length = The hint is too long. Shorten it to { $most } characters.
error-hint-has-word = The hint gives the word away. Write it without those five letters in a row.
error-future = That day has no word yet. Choose today or an earlier day.
error-time = That is no time of day. Write it like 09:00.
error-language = This group no longer plays in that language. Open the game again.
error-door-closed = This group is closed to newcomers. If you play here already, give a link code or your key, or ask the host.
error-not-host = Only a host can see or do that. Ask yours.
error-last-host = That would leave the group without a host. Make another player a host first.
error-name-held = The host gave you this name. Ask them to let you choose again.
error-name-in-use = That name is taken, or too like one that is. Choose another.
error-unknown-player = That player is no longer in the group. Look at the list again.
error-react-too-soon = Finish that day’s game first. Then you can react.
error-unknown-board = That board is no longer there under that name. Load the page again.
error-emoji = Choose one of the six emoji under a board.
error-not-sent = No connection. Tap it again in a moment.
error-player-blocked = That player is blocked. Unblock them first.
error-claim = That link is wrong or has been used. A host can make you one too.
error-no-invite = This server has no invite code to replace. Close the door instead.
error-group-name = A group’s name has up to 40 characters. Choose a shorter one.
error-rest-days = At least one day of the week must count. Leave one unticked.
error-days = Those days cannot be used. Give a first day, and a last one that is within a year after it.
error-zone = That time zone is unknown here, so nothing was changed. Choose another, such as Europe/Paris.
error-not-numbers = Each figure must be a whole number, such as 612.
impossible-played = The games played must be from 1 to { $most }.
impossible-percent = No number of wins gives that percentage of the games played.
impossible-counts = The six counts do not add up to the games won.
impossible-streak = The streak is longer than the longest streak.
impossible-longest = The longest streak is longer than the number of wins.
impossible-streaks = The streak and the longest streak do not fit the number of wins.
check-figures = Check the figures against your old statistics.
error-not-finished = You have not finished that game. Play it first.
error-none-finished = You have no finished game on this server. Play one first.
error-no-rows = Only the result of that day is stored, and not its rows. Choose a later day.
error-no-review = There is no review just now. Try again in a moment.
error-invite = This server needs its invite code, which is missing or wrong. Ask its host for the code.
error-key = No player here has that key. Check it, or ask the host for a link code.
error-no-key = You have no key for this server. Take a name first.
error-guest = A guest cannot join. Make a key with ssh-keygen, and connect again.
error-profile = The server cannot read or write your profile. Try again later, or tell the host.
error-busy = The server is full. Try again later, or tell the host.
error-foreign-form = A form from another site is refused.
error-plain-http = This connection is not private, so you cannot play over it. Please tell whoever sent you the link.
advice-https = For the host: plain HTTP serves only private networks. To turn on HTTPS, start with --domain and a name of yours, or with --tls-cert and --tls-key.
advice-proxy-https = For the host: plain HTTP serves only private networks. Let the proxy serve HTTPS and send the header X-Forwarded-Proto, or do without it and start with --domain.
advice-public-url = For the host: behind a proxy, start with --public-url and the address at which people open the game.
wrong-url = No link can be shown here, since it would lead to the wrong address.
add-slash = If this page looks broken, add / to the end of its address.
error-refused = The game server refused that. Please tell the host.
error-down = The game is resting for a moment. Nothing is lost: please try again soon.

## Notices, in a terminal

warning = warning: { $text }
reconnecting = Connection lost; reconnecting...
reconnected = Reconnected.
nothing-to-resume = No game to resume; starting today's.
saved-for-visit = Your game is saved for your next visit.
saved-to-resume = Your game is saved: continue it with --resume.
guest = You are a guest. With a key from ssh-keygen you could keep a streak.
replay-begins = This is a replay, and is not ranked: you have a game of that day.
forgotten = This server does not know this device's key, so you play anonymously until it does, or you join again.
not-joined-everywhere = You have not joined at all of these addresses, so you play anonymously.
key-exposed = your key goes to this server without TLS, so others on the network could read it. Ask its host for an https:// address.

## Over SSH

prompt-invite = Invite code:
prompt-invite-again = That is not it. { prompt-invite }
prompt-welcome = { welcome } Choose a name for the leaderboard, or type { $none } to play without one.
    { or-link-code }
or-link-code = If you play here already, type a link code from your other device.
closed-idle = Closed, because no key was pressed for too long. Connect again to go on.
closed-stopping = The server is stopping. Connect again later to go on.

## The full screen. Five tabs, and any line that is not a sentence, must fit 39 columns: a test checks.

tab-game = Game
tab-results = Results
tab-stats = Stats
tab-leaderboard = Leaders
tab-history = History
tab-settings = Settings
column = { $number ->
    [1] pts
    [2] days
    [3] avg
   *[4] strk
}
column-words = words left
column-choice = your choice
more-room = More room, please: { $size } or larger.
more-below = ↓ more
fetching = One moment...
reviewing = Working out the best play...
yesterday-waits = Yesterday's game is unfinished: it waits in { tab-history }.
word-ready = Today's word is ready: press N.
escape-to-game = Esc goes back to the game.
press-to-join = Press J to join it under a name.
copied-if-allowed = Copied, if your terminal allows it.
setting-saved = Saved.
setting-for-visit = Changed, for this visit.
setting-for-next-game = That is for your next game.
brackets-mean = { "[" }A] is correct, (A) is elsewhere.
keyboard-means = How the drawn keys are laid out.
link-device-means = Be the same player there.
link-type = On your other device, type this code where a name is asked for. It works once, within a day.
help-repeated = A repeated letter is marked only as often as the word has it. For APPLE:
# Against that word, its second letter is correct, its third is elsewhere, and the rest are absent.
help-repeated-guess = speed
help-settings = Settings has hard mode, and for colour blindness, high contrast and shapes.

## Keys. Each line is a key, two spaces, and what it does. A narrow screen leaves out the last ones.

help-keys =
    a-z Enter  type a word, and guess it
    Backspace  erase; Ctrl-U erases all
    Tab  next page; Shift-Tab, back
    ↑ ↓  scroll, or choose
help-quit = Esc  quit; your game is kept
keys-game =
    Enter  guess
    Tab  more
    ?  help
    Esc  quit
keys-results =
    C  copy
    N  { $next }
    P  practice
    Tab  ›
    Q  quit
    R  review
next-again = again
next-today = today
keys-stats =
    Tab  more
    { keys-back }
keys-review =
    ↑↓  row
    Enter  words
    C  copy
    { keys-back }
    Q  quit
keys-leaderboard =
    ←→[]  when
    W  winners
    C  copy
keys-naming = J  name
keys-played-day =
    ←↑↓→  day
    Enter  open
    R  review
    Tab  ›
keys-open-day =
    ←↑↓→  day
    Enter  play
    Tab  ›
keys-settings =
    ↑↓  choose
    Enter  change
    Tab  ›
    { keys-back }
keys-name =
    Enter  join
    { keys-back }
keys-whose =
    1  { keep-yes }
    2  no
keys-reading =
    ↑↓  scroll
    { keys-back }
keys-back = Esc  back

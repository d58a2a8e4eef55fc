# Every sentence that is shown in the player's language. Each message is a method of `Catalogue`,
# whose parameters are its variables in reading order: if you reorder them here, reorder the calls.

language-name = English
tagline = One word a day, the same for everyone here.
welcome = Welcome!
door = What is your invite code?
door-members = It is in the link that you were sent. If you play here already, a link code from your other device works too.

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
date-all = All time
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
practice-number = Practice word { $number }
late = Played late
finish-yesterday = Finish yesterday’s
guess-length = A guess has five letters.
guess-letters = That is not a letter of this game.
guess-unknown = That is not in the word list.
guess-place = Letter { $place } must be { $letter }.
guess-times = { $times ->
    [one] The guess must contain { $letter }.
   *[other] The guess must contain { $letter } { $times } times.
}
moved-on = Caught up with your other device.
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
standing = Place { $rank } of { $players }
your-grid = Your grid
share = Share
copy = Copy
copied = Copied.
not-copied = The text is selected: copy it from here.
practice = Practice
today = Today’s word
next-word = Next word in
your-record = Your record
played = Played
won-percent = % won
streak = Streak
longest = Longest
distribution = Wins by number of guesses
everyone = Everyone’s boards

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
best = Best
great = Great
good = Good
fair = Fair
costly = Costly
luck = { $level ->
    [0] very unlucky
    [1] unlucky
    [2] as expected
    [3] lucky
   *[4] very lucky
}
better-was = better: { $word }
best-was = the best was { $word }
skill = Skill
skill-line = Wordled { $game } { $score } · skill { $skill } · luck { $luck }
skill-means = Skill is 100, less one for each hundredth of a guess that your choices cost. Luck is counted in guesses saved.
par = Best play needs { $par } guesses on average.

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
history-key = Choose a day to see it, or to play it late (+). A late game mends no streak.
day-won = won in { $guesses }
day-late = won late, in { $guesses }
day-lost = lost
day-unfinished = unfinished
day-excused = excused
day-missed = missed
day-open = not played

## Winners, and the summary for a chat

winners = Winners
no-winners = Nobody has won one yet.
yet-to-play = Yet to play: { $names }
group-streak = Group streak: { $days }
last-week = 👑 Last week went to { $names }.
for-a-chat = Summary for a chat
points-count = { $points ->
    [one] 1 point
   *[other] { $points } points
}
summary = Wordled, { $period }: { $players } played
summary-streak = { summary }, group streak { $days }
week-goes-to = The week goes to { $names }, with { points-count }.
month-goes-to = The month goes to { $names }, with { points-count }.

## Settings and joining

settings = Settings
language = Language of the pages
automatic = Automatic
hard-mode = Hard mode
hard-mode-means = Every guess must use the hints. It starts with your next blank board.
high-contrast = High contrast
high-contrast-means = Orange and blue.
shapes = Shapes
shapes-means = A dot marks a correct letter, and a round tile one that belongs elsewhere.
save = Save
join = Join
offer-name = Take a name to keep your streak and be on the leaderboard. No password is needed.
your-name = Your name
rename = Change
play-here-already = I play here already
code = Link code or key
code-how = On your other device, open Settings and choose “Link another device”.
continue = Continue
devices = Your devices
link-device = Link another device
link-how = Scan this with your other device, or type the code there. It works once, within a day.
link-title = Play on this device too?
link-button = Yes, this is me
link-replaces = This browser has a player already, and will leave them.
your-key = Your key
key-how = Keep it somewhere safe, in case you lose your phone. Anyone who has it can play as you.

## Problems

error-code = That code does not work here. Check it, or ask for a new link.
error-link = That code is unknown, used or expired. Make a new one on your other device, or ask the host.
error-name = A name has up to 24 letters and digits, with spaces and . _ - '. It cannot have emoji.
error-name-taken = That name is taken. If it is yours, enter a link code from your other device.
error-blocked = The host has blocked this player.
error-devices = That player has 20 devices already. Use the key from one of them.
error-full = This group is full. You can still play without a name.
error-too-often = That was a lot of tries. Please wait a few minutes.
error-not-found = There is no such page.
error-future = That day has no word yet.
error-not-finished = Finish the game first, and then it can be reviewed.
error-old = The host must upgrade the servers for that.
error-refused = The game server refused that. Please tell the host.
error-down = The game is resting for a moment. Nothing is lost: please try again soon.

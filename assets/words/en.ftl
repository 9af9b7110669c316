# To add a language, copy this file to one named by the language's tag, and translate it.

language-name = English
# The script's four-letter code in ISO 15924, by which a font is found for it.
language-script = Latn
language-of-system = System
language-needs-font = No font was found for { $language }, so the game stays in English. Install one, such as Noto Sans CJK (fonts-noto-cjk on Debian and Ubuntu), and start the game again.

## The title screen and the list of levels

motto = Two classic tile games. Every board can be won.
link-name = Link Two
link-other-name = 连连看
link-tagline = Join equal tiles with at most two turns
swap-name = Swap Three
swap-other-name = 对对碰
swap-tagline = Swap neighbours to line up three
play = Play
levels = Levels
quit = Quit
play-campaign =
    { $won ->
        [0] Play
       *[other] Next level
    }
ways = More to play
create = Create
calendar = Past daily boards
packs-about = Lessons, and campaigns by others
open-about = A level, a replay or a pack
level-editor-about = Draw a level, and see how hard it is
pack-new-about = Put levels together into a campaign
own-packs-about = Go on with one that you have begun
editors-need-room = The editors of levels and packs need a larger screen than this, of about 1000 by 720 pixels.
my-levels-none = You have made none yet. Choose Create on the title screen.
you-are-here = You are here
map-way-back = Back to my level
bonus-level = Bonus level
bonus-levels = Bonus levels
needs-stars = Needs { $stars } stars
rewards = Rewards
rewards-about =
    { $stars ->
        [one] You have 1 star
       *[other] You have { $stars } stars
    } from campaigns and packs. Stars are never spent. Each chapter also has a bonus level, at the end of its road.
reward-open = Yours
reward-new = New reward: { $name }
reward-tiles = { $name } tiles
frame-name =
    { $frame ->
        [Bamboo] Bamboo frame
        [Porcelain] Porcelain frame
        [Lacquer] Lacquer frame
        [Gold] Gold frame
       *[Plain] Plain frame
    }
credits = Credits
credit-game = Duilian { $version }
credit-game-text = The code, levels, sound and all other art are under the MIT or Apache 2.0 licence, as you choose.
credit-pictures = The pictures on the tiles
credit-pictures-text = Twemoji, by Twitter, Inc. and other contributors (github.com/jdecked/twemoji), under CC BY 4.0 (creativecommons.org/licenses/by/4.0). They are scaled and set on tiles.
credit-font = Fonts
credit-font-text = Inter, by the Inter Project Authors (rsms.me/inter), and for the title bar on Wayland, Cantarell, by the Cantarell Authors. In a browser other scripts are shown in Noto fonts, by Adobe, Google and the Noto Project Authors, and elsewhere in fonts of your system. All are under the SIL Open Font License 1.1.
credit-code = Made with
credit-code-text = Rust, Bevy, wgpu, kira, resvg, Fluent and many more crates. Each package, and the site, has the licences of them all in third-party.txt.
back = Back
my-levels = My levels
search = Search…
search-finds-none = No level has that in its name.
page-of = { $page } of { $pages }
space = Space
done = Done
mode-missing = This program was built without the mode “{ $mode }”, so it cannot play that level.
problem-at = Line { $line }, column { $column }: { $cause }
# On a level's card. The cause is always in English, so another language may leave it out.
level-broken-at = { problem-at }
level-broken = { $cause }
# The name of a new level's file.
new-level-file = my-level-{ $number }

## Round the board

mode-and-level = { $mode } · level { $number }
seed = Seed { $seed }
seed-unwinnable = Seed { $seed } · cannot be won
seed-unproved = Seed { $seed } · unproved deal
watching-line = Watching the winning line
watching-bot = Watching a bot
watching-replay = Watching a replay
stop = Pause
replay-place = Move { $made } of { $all }
step = Step
step-back = Step back
play-on = Play
menu = Menu
speed = ×{ $times }
hint = Hint
shuffle = Shuffle
undo = Undo
redo = Redo
rewind = Rewind
pause = Pause
edit = Edit
counted = { $what } { $left }
points-in-combo =
    { $combo ->
        [1] +{ $points }
       *[other] Combo { $combo }: +{ $points }
    }
two-sentences = { $first } { $second }
two-parts = { $first }, { $second }
puzzle = Puzzle
time-left = { $time } left
replay-bar = Place in the replay
dead-end = Nothing on the board can be matched any more.
deal-unwinnable = This deal cannot be won.
deal-unproved = No winning line was found for this deal, so it is unproved.
hint-thinking = Looking for a winning line…
hint-lost = This board can no longer be won. This move is only a try, and costs no hint.
hint-guess = No winning line was found. This move is only a good guess.
rewind-thinking = Looking for the last position that could be won…
rewind-nowhere = No earlier position is known to be winnable.
undo-would-reveal = That move uncovered a treasure, so it cannot be undone.
sets-game-aside = A move here sets your unfinished game aside. It is kept under Replays.
rewind-done =
    { $moves ->
        [one] Back one move.
       *[other] Back { $moves } moves.
    } From here the board can be won.

## Link Two

pairs-left =
    { $pairs ->
        [one] 1 pair left
       *[other] { $pairs } pairs left
    }
combo =
    { $pairs ->
        [1] Combo
       *[other] Combo ×{ $pairs }
    }
light-on = Can I win?
light-off = Hide light
light-winnable = Can be won
light-lost = Cannot be won
light-thinking = Thinking…
light-unknown = Not known
shuffle-hopeless = No arrangement of these tiles can be cleared.
shuffle-unproved = No winning line was found for this shuffle.
stuck-title = No pair can be linked.
closed-border = Paths stay inside the border.
shift-next =
    { $shift ->
        [Down] Next, tiles slide down.
        [Up] Next, tiles slide up.
        [Left] Next, tiles slide left.
        [Right] Next, tiles slide right.
        [SplitHorizontal] Next, tiles slide out to the left and right.
        [MeetHorizontal] Next, tiles slide in from the left and right.
        [SplitVertical] Next, tiles slide out to the top and bottom.
        [MeetVertical] Next, tiles slide in from the top and bottom.
        [ShearHorizontal] Next, the top rows slide left and the bottom rows right.
        [ShearVertical] Next, the left columns slide down and the right ones up.
        [Outward] Next, tiles slide out to the corners.
        [Inward] Next, tiles slide in to the middle.
       *[None] After the next pair, nothing slides.
    }
shift-down = After each pair, tiles slide down.
shift-up = After each pair, tiles slide up.
shift-left = After each pair, tiles slide left.
shift-right = After each pair, tiles slide right.
shift-split-horizontal = After each pair, tiles slide out to the left and right.
shift-meet-horizontal = After each pair, tiles slide in from the left and right.
shift-split-vertical = After each pair, tiles slide out to the top and bottom.
shift-meet-vertical = After each pair, tiles slide in from the top and bottom.
shift-shear-horizontal = The top rows slide left, the bottom rows right.
shift-shear-vertical = The left columns slide down, the right ones up.
shift-outward = After each pair, tiles slide out to the corners.
shift-inward = After each pair, tiles slide in to the middle.

## Swap Three

moves-left =
    { $moves ->
        [one] move left
       *[other] moves left
    }
goal-none = Score as much as you can
goal-score = Score
goal-gems =
    { $kind ->
        [1] Rubies
        [2] Amber
        [3] Topazes
        [4] Emeralds
        [5] Sapphires
        [6] Amethysts
        [7] Moonstones
       *[8] Rose quartz
    }
goal-ice = Ice
goal-crates = Crates
goal-locks = Locks
goal-moss = Moss
goal-barrels = Barrels
goal-boulders = Boulders
goal-honey = Honey to spread
goal-treasures = Treasures
goal-pearls = Pearls
goal-clear = Clear all
dead-board-shuffled = No move was left, so the gems were shuffled.
bonus =
    { $moves ->
        [one] One unused move
       *[other] { $moves } unused moves
    }: +{ $points }

## Goals, praise and refusals

card-title = Goal
card-pairs =
    { $pairs ->
        [one] Link the pair
       *[other] Link all { $pairs } pairs
    }
card-moves =
    { $moves ->
        [one] in one move
       *[other] in { $moves } moves
    }
card-time = within { $time }
praise-good = Good!
praise-great = Great!
praise-excellent = Excellent!
praise-amazing = Amazing!
praise-unstoppable = Unstoppable! { $nth } in a row
finale = Bonus time!
skip = Skip
refused-pictures = Different pictures
refused-pictures-why = Only two tiles with the same picture make a pair.
refused-answer = Not a pair
# A text that starts with a word in Arabic or Hebrew would run from right to left.
refused-answer-why = These do not go together: “{ $one }” and “{ $other }”.
refused-answer-unnamed = These two do not go together.
refused-right = Right, but no path
refused-right-why = That is a right pair.
face-changed = One tile has changed, so that every tile still has an answer.
tile-answer = { $face }, dark
reach-anywhere = A pair needs no path here.
reach-tiles = A path reaches { $tiles }.
reach-nothing = No path reaches another tile.
refused-frozen = Frozen
refused-frozen-why = Take a pair beside the ice to melt it.
refused-locked = Locked
refused-locked-why = The locks open once every key is taken.
refused-blocked = No path
refused-blocked-why = No path within two turns: the way is blocked.
refused-turns = { $turns } turns
refused-turns-why = No path within two turns: this one needs { $turns }.
refused-no-run = That swap lines up no three of a kind.
refused-fixed = That piece cannot move.
stuck-shuffle = Shuffle to play on.
stuck-rewind = Rewind to where it could be won.
stuck-undo = Undo to try another way.
stuck-out-of-reach = This game can no longer be won.

## Pause and result

paused = Paused
resume = Resume
watch-again = Watch again
finish = Finish this game
same-deal = Retry this deal
new-deal = New deal
next-level = Next level
watch-line = Watch the winning line
to-title = Title screen
won = Well played!
won-watched = That is one way to win
out-of-moves = Out of moves
out-of-time = Out of time
no-move-left = Dead end
fuse-burnt-out = A fuse burnt out
fuse-moves-left =
    { $moves ->
        [one] Fuse: 1 move
       *[other] Fuse: { $moves } moves
    }
goal-out-of-reach = A goal is out of reach
no-shuffle-helps = No shuffle of these gems would give a move.
deal-was-winnable = This deal can be won.
next-star = The next star is at { $score }.

## Races

race = Race
race-motto = Two boards, one deal.
race-board = Board
race-opponent = Opponent
race-match = Match
race-pressure = Pressure
race-start = Start
race-this-board = Race on this level
race-this-game = Race this game
race-bot =
    { $bot ->
        [beginner] Beginner bot
        [casual] Casual bot
        [regular] Regular bot
        [expert] Expert bot
        [champion] Champion bot
       *[my-pace] Bot at my pace
    }
race-own-best = Ghost of my best game
race-person = A second player
race-about-bot = It searches as a typical player does, and sees no more than you.
race-about-my-pace = It is as quick as you were in your last games.
race-about-ghost = Your best win on this board, move for move. To race someone else's game, open its replay here.
race-about-person = Each takes a mouse, half of the keyboard, a gamepad or a side of the touch screen.
race-about-pressure = A big combo veils some of the other's tiles for a moment.
race-no-best = There is no ghost yet. Win this board once, and that game becomes one.
race-best-of =
    { $games ->
        [1] One game
       *[other] Best of { $games }
    }
race-tally = { $best_of } · { $left } : { $right }
race-you = You
race-ghost = Ghost
race-player = Player { $number }
race-join = Who is racing?
race-unplugged = A gamepad was disconnected
race-join-how = Each player joins by a press on their own device. Click or touch the side that you want.
race-keys =
    { $side ->
        [Left] Left half of the keyboard
       *[Right] Right half
    }: { $moves } move, { $pick } picks, { $hint } is a hint.
race-device =
    { $device ->
        [mouse] Mouse
        [left-keys] Left half of the keyboard
        [right-keys] Right half of the keyboard
        [gamepad] Gamepad
        [touch] Touch screen
       *[none] Press to join
    }
race-leads =
    { $you ->
        [true] You lead
       *[false] { $name } leads
    }
race-level = Neck and neck
race-stuck = No move is left. Shuffling in { $seconds }…
race-pace-unknown = Your pace is known after { $moves } moves of finished games. Until then the bot plays at a typical pace.
race-ghost-untimed = This replay has no times, so it runs at a typical pace.
race-hints =
    { $hints ->
        [one] with one hint
       *[other] with { $hints } hints
    }
race-wins-with-hints = { $bot } ({ $wins } with hints)
race-you-win =
    { $whole ->
        [true] You win the match!
       *[false] You win!
    }
race-wins =
    { $whole ->
        [true] { $name } wins the match
       *[false] { $name } wins
    }
race-tie =
    { $whole ->
        [true] The match is a tie
       *[false] A tie
    }
race-points = Score { $score }
race-by-score = Neither reached the goal, so the score decides.
race-next = Next game
race-rematch = Rematch
race-restart = Restart the match
race-other = Another race
race-challenge = Challenge a friend
race-challenge-saved = Send your friend this file. When they open it in the game, it starts a race against your game: { $file }
race-records = Races won

## The workbench

level-editor = Level editor
level-not-deleted = The level cannot be deleted: { $cause }
watch-bot = Bot plays
heat-on = Heat on
heat-off = Heat off
save = Save
close = Close
cancel = Cancel
discard = Discard changes
load-file = Load the file
keep-mine = Keep my changes
overwrite = Overwrite the file
ask-mode = A new level
ask-mode-text = Start from a plain board or a generated one. It is saved as:
ask-changed = The file has changed
ask-load-text = It was saved from outside while you have changes here. If you load it, Undo brings yours back.
ask-overwrite-text = It was saved from outside since it was loaded here. Saving now would lose that change.
ask-save = Save your changes?
ask-save-text = There are changes here that are not in the file.
ask-recover = Unsaved work
ask-recover-text = Duilian closed before your changes to this level were saved.
recover = Go on with them
not-now = Not now
apply-fix = Apply the fix
bench-watching = Edit here, or save the file in a text editor
bench-unsaved = Unsaved changes
bench-reloaded = Reloaded from the file
bench-saved = Saved
bench-not-saved = Not saved: { $cause }
status-and-seed = { $status } · seed { $seed }
file-is-broken = The file cannot be read as a level
not-a-level-yet = This is not a level yet
problem-and-fix =
    { $problem }
    → { $fix }
problem-and-line =
    { $problem }
    | { $line }
two-paragraphs =
    { $first }

    { $second }
more-problems = And { $count } more. “duilian check” lists them.
tab-paint = Paint
tab-rules = Rules
tab-goals = Goals
brush-none = Pick a brush, then click or drag on the board.
brush = Brush: { $what } ({ $word })
token-name =
    { $token ->
        [dealt] dealt from the seed
        [empty] empty
        [wall] a wall
        [starts-empty] a cell that starts empty
        [dealt-special] a special, of a kind dealt from the seed
        [crates] a crate
        [barrels] a barrel
        [boulders] a boulder, over four cells
        [honey] honey, under what is there
        [moss] moss
        [pearl] a pearl
        [prism] a prism
        [ice] ice, under what is there
        [locks] a lock, on the gem that is there
        [frozen] ice, on the tile that is there
        [locked] a lock, on the tile that is there
        [key] a key, on the tile that is there
        [face-down] turns the tile there face down
        [rocket] a rocket, on the tile that is there
        [fuse] a fuse, or so many moves more for the fuse that is there
        [line] a line gem
        [bomb] a bomb
       *[typed] always this kind
    }
field-columns = Columns
field-rows = Rows
field-kinds = Kinds
field-seconds = Seconds
field-hints = Hints
field-shuffles = Shuffles
field-shift = Shift
field-then = Then
shift-again = Repeat
shift-in-turn = In turn
field-pieces = Pieces
pieces-name =
    { $pieces ->
        [Ice] Ice
        [Crate] Crates
        [Lock] Locks
        [FaceDown] Face down
        [Fuse] Fuses
        [Rocket] Rockets
        [All] All
       *[None] None
    }
field-outside = Outside
field-moves = Moves
field-specials = Specials
field-refill = Refill
no-limit = No limit
automatic = Default
field-word =
    { $word ->
        [SplitHorizontal] Split ↔
        [MeetHorizontal] Meet ↔
        [SplitVertical] Split ↕
        [MeetVertical] Meet ↕
        [ShearHorizontal] Shear ↔
        [ShearVertical] Shear ↕
        [true] Yes
        [false] No
       *[other] { $word }
    }
verdict-searching = Looking for a winning line…
verdict-winnable = ✓ This deal can be won
verdict-unwinnable = ✗ This deal cannot be won
verdict-unproved = ? No winning line found
difficulty = Difficulty { $level } of 10
bot-typical = Typical player
bot-random = Random bot
bot-casual = Casual bot
bot-expert = Expert bot
bot-wins = wins { $percent }%
bot-score = scores { $score }
bot-sample = likely { $least } to { $most }%, after { $games } games
curve-moves = Typical wins, by move limit
curve-seconds = Typical wins, by time limit
curve-pairs = Typical games, by pairs reached
suggested-moves = Moves: { $easy } easy, { $medium } medium, { $hard } hard
suggested-seconds = Seconds: { $easy } easy, { $medium } medium, { $hard } hard
use-stars = Set stars: { $two }, { $three }

## The workbench's tools

tab-level = Level
tab-extras = Extras
shape-pen = Pen
shape-rectangle = Rectangle
shape-fill = Fill
tool-select = Select
tool-eyedropper = Eyedropper
eyedropper-prompt = Pick a cell to take it as the brush.
brush-taken = as on the board
brush-pair = the pair “{ $first }” and “{ $second }”
bench-no-token = That cell holds no token
select-first-corner = Drag over some cells, or pick two corners.
select-second-corner = Pick the opposite corner.
select-then = Drag the selection to move it, or select other cells.
select-destination = Pick the cell where the top left corner goes.
select-all = All
select-none = Deselect
cells-copy = Copy
cells-cut = Cut
cells-paste = Paste
cells-move = Move
bench-copied = Copied { $columns } × { $rows } cells
bench-cut-at-edge = Cut off at the edge
mirror-left-right = Mirror ↔
mirror-top-bottom = Mirror ↕
field-name = Name
field-teach = Advice, shown with the board
field-first-move = First move
pick = Pick
pick-first-move = Pick the two cells that a new player is pointed at.
field-size = Size
edge-top = Top
edge-bottom = Bottom
edge-left = Left
edge-right = Right
one-row = a row
one-column = a column
field-two-stars = Two stars
field-three-stars = Three stars
any-win = Any win
field-weights = How often each kind comes
goal-all = All
not-a-number = “{ $typed }” is not a whole number from { $least } to { $most }
add = Add
add-hidden = Hide one
list-exits = Exits for pearls
list-portals = Portals
list-spouts = Spouts
list-treasures = Treasures
pick-exit = Pick a cell where pearls leave. With none, they leave at the bottom.
pick-portal = Pick the cell that pieces fall out of, then the one where they come in.
pick-spout = Pick any cell of its column.
pick-treasure = Pick two opposite corners. They get ice if they have none.
pick-hidden-treasure = Mark out its size by two corners. The seed hides it anywhere under the ice.
spout-in = Column { $column }
treasure-at = { $size } at { $at }
treasure-hidden = { $size }, hidden
field-piece = Drops
field-every = One piece in
spout-piece =
    { $piece ->
        [row] Striped ↔
        [column] Striped ↕
        [bomb] Bomb
        [prism] Prism
        [pearl] Pearl
        [barrel] Barrel
        [strong-barrel] Barrel ×2
       *[gem] Gem { $word }
    }
generated = { $mode }, generated
generate-another = Generate a new level
bench-generating = Generating a level…
not-generated = No good level came of that try
tune = Tune
bench-tuning = Tuning…
tuned-moves =
    { $moves ->
        [one] Tuned: with 1 move, the typical player wins { $percent }%
       *[other] Tuned: with { $moves } moves, the typical player wins { $percent }%
    }
tuned-seconds = Tuned: with { $seconds } seconds, the typical player wins { $percent }%
tuned-stars = With no goal every game is won, so only the stars are tuned
tuned-lesson = A level that teaches is given no limit, so only the stars are tuned
untuned-puzzle = A puzzle has no limit to tune
untuned-too-hard = Not tuned: with any limit, the typical player wins at most { $percent }%
untuned-two-limits = Not tuned: the moves and the clock are both too tight. Raise one, and tune again
untuned-fuses = Not tuned: the fuses are too short. With any limit, the typical player wins at most { $percent }%
untuned-goal = Not tuned: { $goal } is too hard. With the longest limit, the typical player wins { $percent }%
pace = Pace
pace-step =
    { $step ->
        [very-slow] Very slow ×{ $factor }
        [child] Child ×{ $factor }
        [unhurried] Unhurried ×{ $factor }
        [usual] Usual ×{ $factor }
        [quick] Quick ×{ $factor }
       *[own] ×{ $factor }
    }
pace-caveat = A pace changes only times and combos, never the moves chosen. Its steps are guesses.
no-stars-to-use = Set stars
save-as = Save as
ask-name-text = Type a name, or a path.
bad-file-name = Give a name that does not start with a dot, has none of < > : " \ | ? * and is no device, such as CON.
bench-read-only = Not saved: the file or its folder is read-only
ask-replace = Replace this file?
ask-replace-text = It exists already, and what it holds would be lost.

## More ways to play

continue = Continue
up-next = Up next: { $name }
left-off = Last played: { $name }
levels-won = Map { $won }/{ $all }
pack-levels-won = Levels { $won }/{ $all }
locked = Locked
daily =
    { $streak ->
        [0] Daily board
       *[other]
            { $won ->
                [true] Daily ✓ · streak { $streak }
               *[false] Daily · streak { $streak }
            }
    }
daily-of = Daily { $date }
free-play = Free play
field-game = Game
endless = Endless
free-limit =
    { $field ->
        [seconds] { $value } seconds
       *[moves] { $value } moves
    }
best = Best: { $score }
no-best = No best result yet
played-relaxed = Played with no clock.
help-used =
    { $hints ->
        [0] No hints
        [one] One hint
       *[other] { $hints } hints
    }, { $undo ->
        [true] with undo.
       *[false] no undo.
    }
saw-verdict = You were told if you could still win.
type-seed = Type a seed
erase = Erase
replays = Replays
replays-none = None yet. When a game ends, choose “Save replay”.
replays-folder = The files are in { $folder }
replay-of = { $mode } · { $level } · { $score }
save-replay = Save replay
replay-saved = Saved under Replays, in More to play.
games-set-aside = Set aside by a later game
unfinished-games = Unfinished games
unfinished-game =
    { $level } · seed { $seed } · { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
delete = Delete
delete-game-question = Delete this game?
delete-level-question = Delete this level?
delete-level-text = It cannot be brought back.
delete-pack-question = Delete this pack?
delete-pack-text = Its levels and pictures go with it, and cannot be brought back.
game-not-deleted = The game cannot be deleted: { $cause }

## Records

records = Records
records-none = No top ten yet. Win a level, a daily board or a game of free play to start one.
top-ten = Top ten
player = Player
player-named = Name: { $name }
total-played = Games
total-won = Won
total-time = Time played
total-stars = Stars
total-streak = Daily streak
numbered = { $number }. { $name }
earlier-rules = { $name } (earlier rules)
choice = { $what }: { $value }
side-by-side = { $first } · { $second }
column-name = Name
column-score = Score
column-time = Time
column-date = Date
column-stages = Stages
column-help = Help
had-help =
    { $helped ->
        [true] Used
       *[false] None
    }
this-game = { $name } (now)
fastest-by = Fastest: { $time }, by { $name }
watch-best = Watch the best
best-game-missing = That game is no longer stored.
clear = Clear…
clear-all = Clear all records…
clear-question = Clear this top ten?
clear-text = The results for “{ $name }” and its best game go for good. Stars are kept.
clear-all-question = Clear all records?
clear-all-text = Every mode's top tens, best games and totals go for good. Stars, streaks and games in progress are kept.
clear-confirm = Yes, clear
time-played = Time { $time }
rank = No. { $rank } in the top ten
record-score = New record: the highest score!
record-time = New record: the fastest win!
record-both = New record: highest and fastest!
helped-before = An earlier try at this deal had help.
in-progress = In progress

## Packs and endless levels

packs = Packs
packs-how = To install a pack, open its zip, or drop that or its folder on the window.
pack-by = By { $author }
pack-new = New pack
pack-installed = The pack is installed. It is under Packs, in More to play.
pack-replaced = This replaces another edition of the pack. You can bring that one back under Packs.
pack-newer-stays = You have a newer edition of this pack, which stays. The older one is kept under Packs.
packs-replaced = Other editions
pack-edition =
    { $edition ->
        [0] Not numbered
       *[other] Edition { $edition }
    } · { $levels ->
        [one] 1 level
       *[other] { $levels } levels
    }
pack-edition-number = Edition { $edition }
pack-bring-back = Bring back
pack-remove = Remove
pack-remove-question = Remove this pack?
pack-remove-text = Your stars and records stay, in case you install it again.
lesson-remove-question = Remove this lesson?
lesson-remove-text = To have it again you will need its link, its zip or its word list. Your stars and records stay.
pack-not-removed = The pack cannot be removed: { $cause }
chapter-number = Chapter { $number }
endless-level = Endless { $number }
endless-making = Making the level…
file-problem =
    { $file }
    { $problem }; { $fix }

## The pack editor

pack-no-author = Author…
pack-no-title = Title…
pack-export = Export
pack-exported = Exported to { $file }.
pack-curve = Games won by the typical player, a bot. Red marks are the aim.
pack-aim-first = First
pack-aim-last = Last
pack-aim = Wins
pack-tune = Tune
pack-tune-all = Tune all
pack-stop-tuning = Stop ({ $left } left)
pack-untuned =
    Left untuned: { $file }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }. A puzzle is never tuned, nor is a level that is won too seldom under any limit.
pack-wins = { $percent }% won
pack-puzzle = Puzzle
pack-level-broken = Broken
pack-empty = This pack has no levels yet. Add one below, or open or drop a level file.
pack-copy = Copy
pack-earlier = Move up
pack-later = Move down
pack-start-chapter = Start a chapter here
pack-join-chapter = Join the chapter before
pack-leave-out = Leave out of the pack
pack-left-out = In the folder, but left out
pack-put-in = Put in
pack-tiles = Tiles
pack-generate = Generate
pack-blank = Add a blank
pack-not-generated = No level was found for that share of wins. Try again, or choose another.

## The endless run and the calendar

endless-run = Endless run
continue-run = Continue the endless run
run-stage = Stage { $stage }
next-stage = Next stage
new-run = New run
end-run = End this run
run-over = The run is over
run-help =
    { $hints ->
        [0] { $helped ->
                [true] No hints in this run, but other help.
               *[false] No help in this run.
            }
        [one] One hint in this run.
       *[other] { $hints } hints in this run.
    }
run-so-far =
    { $stages ->
        [one] 1 stage
       *[other] { $stages } stages
    }, { $score } points in { $time }
daily-boards = Daily boards
calendar-about = { $mode } · streak { $streak } · pick any day up to today
another-day = Another day's board
streak =
    { $days ->
        [one] Streak: 1 day
       *[other] Streak: { $days } days
    }
day-won = Won
day-begun = Begun
share = Share
copy-result = Copy result
share-copied = Copied ✓
share-not-copied = There is no clipboard to copy this to: { $text }
daily-share =
    Duilian · { $mode } · { $date }
    { $stars } { $score } in { $time }{ $helped ->
        [true] , with help
       *[false] {""}
    }{ $streak ->
        [0] {""}
       *[other] {" "}· 🔥 { $streak }
    }
month-before = Earlier
month-after = Later
month =
    { $month ->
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
    } { $year }
weekday =
    { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }

## Opening a file

open-file = Open…
open-no-dialog = No file dialog could be shown. On Linux, install xdg-desktop-portal or zenity. Or start the game with the file: duilian play FILE, or edit, or replay.

## Links

share-deal = Share this deal
share-about-deal = Your friend gets this very board, seed { $seed }.
share-about-challenge = Your friend races against your game, move for move.
share-how-link = Send the link, or let them scan it.
share-how-code = Send the code, or let them scan and copy it. They paste it under “More to play”, in “Open a link”.
share-copy-link = Copy the link
share-copy-code = Copy the code
share-as-file = Save as a file
share-qr-code = QR code
share-no-qr-code = This is too long for a QR code.
share-too-long = This is too much for a link. Send it as a file.
open-link = Open a link
open-link-about = A deal or a challenge from a friend
open-link-how = Copy the link or the code that you were sent, and paste it here.
open-link-empty = Link or code…
open-link-paste = Paste
open-link-typed = Open
open-link-not-pasted = The clipboard has no link to the game, or cannot be read. Copy the link again, or paste it into the box.
open-link-while-editing = Close the level editor first, and then open the link again.
bad-link-other = That is no link or code of Duilian's.
bad-link-cut-short = This link was cut short, perhaps by a chat program. A whole one ends in “.end”. Copy all of it, or ask for it again.
bad-link-damaged = This link was changed on its way, and cannot be read. Ask for it again.
bad-link-too-large = This link holds more than a link may, so it was not opened.
bad-link-newer = This link was made by a newer Duilian. Upgrade, or reload the page, to open it.
bad-link-unplayable = This link cannot be played: { $cause }

## Backups

backup = Backup
backup-about = One file holds all your stars, records, settings, games, replays, levels and packs. Keep it safe, or take it to another browser or computer.
backup-save = Save a backup
backup-restore-about = Restoring adds a backup to what is here, and takes nothing away.
backup-restore = Restore a backup…
backup-saved = The backup is saved as { $file }
backup-not-saved = No backup was made: { $cause }
backup-restored = The backup has been added to what you had.
backup-restored-partly =
    { backup-restored } { $count ->
        [one] One file
       *[other] { $count } files
    } could not be restored. { $first }
backup-not-restored = { $file } was not restored, and nothing has changed: { $cause }
backup-other-file = { $file } is no backup. The name of one ends in “.duilian”.

## In a browser

download = Download
replays-in-browser = They are kept in this browser, and in any backup.
storage-full = This browser has no room to save any more. You can play on, but save a backup, under Settings, before you close the page.
storage-forbidden = This browser does not let the game save. You can play on, but save a backup, under Settings, before you close the page.

## Stored files

ok = OK
file-damaged =
    { $recovered ->
        [true] { $file } was damaged, and is restored from its spare copy.
       *[false] { $file } was damaged, and had no good copy to restore it from.
    } The damaged file is kept as { $kept } ({ $cause }).
file-newer = { $file } comes from a newer Duilian. It is left untouched, and nothing is saved to it.
file-unreadable = { $file } cannot be read ({ $cause }), so it is left untouched.
file-unsaved = { $file } cannot be saved ({ $cause }). You can play on.
file-too-large = This game has grown too long to save in { $file }. You can play on.

## Settings

settings = Settings
setting-effects = Effects volume
setting-music = Music volume
setting-language = Language
setting-full-screen = Full screen
setting-size = Interface size
setting-speed = Animation speed
setting-reduced-motion = Reduced motion
setting-relaxed = Relaxed play
setting-relaxed-note = Relaxed levels have no clock, from the next deal on.
percent = { $percent }%
setting-theme = Theme
theme-light = Light
theme-dark = Dark
controls = Controls
control-set =
    { $set ->
        [Gamepad] Gamepad
        [LeftKeys] Left half
        [RightKeys] Right half
       *[Keyboard] Keyboard
    }
control-name =
    { $control ->
        [Up] Up
        [Down] Down
        [Left] Left
        [Right] Right
        [Pick] Pick or press
        [Back] Pause or go back
        [Hint] Hint
        [Shuffle] Shuffle
        [Undo] Undo
        [Redo] Redo
        [Rewind] Rewind
        [Verdict] Can I win?
        [Highlight] Light up a kind
        [ZoomIn] Zoom in
        [ZoomOut] Zoom out
       *[Describe] Read out what is near the cursor
    }
controls-press-key = Press the key that you want for it. Enter and Esc always keep their meaning in menus.
controls-press-button = Press the gamepad's button that you want for it.
controls-clash = Clashes with: { $other }
controls-reset = Back to the defaults

## Tile sets

setting-tiles = Link Two's tiles
tiles-standard = Standard
tiles-mahjong = Mahjong
tiles-shapes = Shapes
tiles-feast = Feast
tiles-journey = Journey
tiles-playtime = Playtime
tiles-about-reward = Your stars have opened this set.
tiles-own = My pictures
tiles-about-standard = Animals, fruit and flowers. A pack of levels may show its own tiles in their place.
tiles-about-mahjong = The suits, winds, dragons, flowers and seasons, and six lucky things.
tiles-about-shapes = Large plain shapes and signs, which need no colour to be told apart.
tiles-limits =
    { $folder ->
        [true] Put up to { $files } PNG or JPEG files in this folder, each of at most { $pixels } × { $pixels } pixels and { $size } MiB:
       *[false] Add up to { $files } PNG or JPEG files, each of at most { $pixels } × { $pixels } pixels and { $size } MiB.
    }
tiles-add = Add…
tiles-remove = Remove them all
tiles-name-taken = You have another picture named “{ $file }”. Rename this one, and add it again.
tiles-reload = Read them again
tiles-reading = Reading the pictures…
tiles-none = There are no pictures for the tiles yet, so the standard ones are shown.
tiles-few = The tiles have { $used } of { $all } pictures. Standard ones make up the rest.
tiles-enough = The tiles have all { $used } pictures, in the order of their names.
tiles-too-many = only the first { $most } pictures are used.
tiles-left-out = “{ $file }” is left out: { $cause }
tiles-other-format = it is not a PNG or JPEG.
tiles-damaged = it is damaged.
tiles-blank = it is clear all over.
tiles-too-long = it is larger than { $size } MiB.
tiles-too-large = it has more than { $pixels } pixels a side.
tiles-same = it looks the same as “{ $other }”.
tiles-sheet-how = One picture can hold all the tiles. Keep it alone in the folder, and name it for its columns and rows, as in “sheet-8x6.png”.
tiles-cell = row { $row }, column { $column }
tiles-cell-left-out = In the sheet, { $cell } is left out: { $cause }
tiles-same-cell = it looks the same as { $cell }.
tiles-no-such-grid = its name must give columns and rows, not pixels, for 1 to { $most } cells.
tiles-uneven-grid = its { $width } × { $height } pixels do not divide into { $columns } columns and { $rows } rows.
tiles-more-problems = And { $count } more.
two-lines =
    { $first }
    { $second }

## Rules

rules = Rules
rules-link-pieces = Pieces
rules-obstacles = Obstacles
rule-pair = Pick two equal tiles. They go if a path of at most two turns joins them over empty cells. Clear the board to win.
rule-outside = A path may go round the outside of the board, unless a wooden border closes it.
rule-link-wall = A wall stops paths and sliding tiles, and never goes.
rule-shift = On some levels the tiles slide after each pair. Arrows round the board show which way.
rule-combo = A pair within three seconds of the last builds a combo, scores more, and gives back a second.
rule-link-hint = A hint keeps the board winnable. A right click, a long press, Tab or the right trigger lights up all tiles of a kind.
rule-stuck = With no pair left, rewind to a position that can be won, or shuffle if the level allows it. “Can I win?” shows whether the board can still be won.
rule-stars = Every deal can be won. A high score earns a second and a third star.
rule-zoom = Zoom by the wheel, a pinch, + and −, or LT and the right stick. Pan by a drag, Shift and the arrows, or the right stick. Ctrl+0 or a click of that stick shows the whole board.
rule-keys = Arrows and Enter, or a gamepad, move this cursor and pick. Past the board's edge they reach the buttons. Settings can change the keys.
rule-link-ice = A frozen tile cannot be picked. Each pair taken beside it melts one layer.
rule-link-crate = A crate stands in the way as a wall does. Each pair taken beside it is one hit, and one to three break it.
rule-link-lock = A locked tile cannot be picked while any key is on the board. A key pairs like any other tile.
rule-link-face-down = A face-down tile shows its picture while it is picked, and for good once a pair is taken beside it.
rule-link-fuse = A fuse falls by one with each move. Take its tile before it reaches 0, or the game is lost.
rule-link-rocket = A rocket also takes the nearest pair of another kind, path or no path. Pick one to see its target.
rule-link-beside = Beside means sharing a side with either tile of the pair, before anything slides.
rule-link-turns = On some levels the arrows turn golden, and change after each pair. They show the slide that comes next.
rule-lesson = Link each light tile to the dark tile that answers it.
rule-no-paths = In this level a pair needs no path.
rule-link-goals = A level with goals is won as soon as all are met. Each move that you did not need is worth 100 points.
rule-run = Swap two neighbours to line up three or more. Gems fall, and each step of a cascade scores more.
rule-line = Four in a line leave a gem that clears its whole row or column, the way its stripes run.
rule-bomb = An L, T or + leaves a bomb, which clears all within two steps.
rule-prism = Five in a line leave a prism. Swap it with a gem to clear all of that kind.
rule-pairing = Swap two specials for a larger blast: a cross, a wide cross, a great bomb, or with a prism, much more.
rule-swap-puzzle = In a puzzle no new gems fall in, so a wrong swap can be a dead end. Undo and try another.
rule-link-puzzle = This board has no shuffle, so the order of the pairs matters. Undo if you come to a dead end.
rule-ice = Ice loses a layer each time the gem on it clears.
rule-crate = A crate takes one to three hits, from runs beside it or from blasts.
rule-lock = A locked gem neither swaps nor falls. A run or blast through it takes the lock.
rule-moss = Moss breaks like a crate. After a move that clears none, it takes over a gem.
rule-barrel = A barrel falls and swaps like a gem, but makes no run. It takes one or two hits, as a crate does.
rule-boulder = A boulder covers four cells and never moves. It takes a hit for each dot, from runs beside it or from blasts.
rule-honey = A run or blast that touches honey spreads it under every gem that it clears. Its goal counts the cells still to cover.
rule-treasure = Treasures lie under the ice, some of them hidden. A chest in a gold frame marks one that is known: clear all the ice inside the frame.
rule-pearl = A pearl never matches. Bring it down to a cell with this arrow.
rule-swap-wall = Gems slide round a wall, and fall past a gap.
rule-portal = What falls into a portal comes out of the one with the same colour and number.
rule-spout = A spout drops the piece that it shows. Its number counts down with each piece that falls into its column.
rule-goals = Meet every goal within the limit to win. Unused moves become points, and points earn stars.

## For screen readers

place = row { $row }, column { $column }
thing-at = { $thing } at { $place }
board-size = Board of { $rows } rows and { $columns } columns
cell-picked = picked
cell-empty = empty
cell-gap = gap
cell-wall = wall
step-up = more
step-down = less
zoom-in = Zoom in
zoom-out = Zoom out
zoom-whole = Whole board
stars-won =
    { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }
stars-of = { $earned } of { $all } stars
stars-at = { $stars } stars at { $score } points
spoken-move = Played { $from } with { $to }, for { $points } points.
spoken-shuffle = The tiles are shuffled.
spoken-turn = Now at move { $turn }.
spoken-hint = Hint: { $from }, with { $to }.
spoken-goal =
    { $goal }: { $left ->
        [0] done
       *[other] { $left } to go
    }
spoken-moves-left =
    { $moves ->
        [one] 1 move left
       *[other] { $moves } moves left
    }
tile-face-down = face-down tile
tile-frozen =
    { $layers ->
        [one] under one layer of ice
       *[other] under { $layers } layers of ice
    }
tile-locked = locked
tile-key = with a key
tile-rocket = with a rocket
tile-fuse = with a fuse at { $moves }
spoken-shortest-fuse = the shortest fuse is at { $moves }
spoken-aim = The rocket is aimed at { $places }.
reach-cannot-pick = It cannot be picked yet.
reach-face-down = Pick it to hear its picture.
reach-no-tile = There is no tile here.
reach-no-pair = It reaches no equal tile.
reach-pairs = It pairs with { $tiles }.
reach-others = It also reaches { $tiles }.
swaps-none-near = No swap within two steps makes a run.
swaps-near = Swap { $from } with { $to }.
tile-number = picture { $kind }
tile-name =
    { $kind ->
        [1] panda
        [2] fox
        [3] frog
        [4] whale
        [5] grapes
        [6] cherries
        [7] sunflower
        [8] blossom
        [9] chipmunk
        [10] penguin
        [11] crab
        [12] corn
        [13] butterfly
        [14] chilli
        [15] ladybird
        [16] giraffe
        [17] ant
        [18] zebra
        [19] orange
        [20] coconut
        [21] hyacinth
        [22] duck
        [23] bee
        [24] tiger
        [25] carrot
        [26] snake
        [27] palm
        [28] lemon
        [29] turtle
        [30] watermelon
        [31] avocado
        [32] bat
        [33] owl
        [34] mushroom
        [35] flamingo
        [36] pineapple
        [37] apple
        [38] snail
        [39] rabbit
        [40] peacock
        [41] tulip
        [42] aubergine
        [43] octopus
        [44] cactus
        [45] monkey
        [46] pig
        [47] clover
       *[48] elephant
    }
gem-name =
    { $kind ->
        [1] ruby
        [2] amber
        [3] topaz
        [4] emerald
        [5] sapphire
        [6] amethyst
        [7] moonstone
       *[8] rose quartz
    }
gem-any = gem
gem-with-power =
    { $power ->
        [Row] { $gem } that clears its row
        [Column] { $gem } that clears its column
        [Bomb] { $gem } bomb
       *[Plain] { $gem }
    }
piece-prism = prism
piece-pearl = pearl
obstacle-name =
    { $obstacle ->
        [Crate] crate of strength { $hits }
        [Barrel] barrel of strength { $hits }
        [Boulder] boulder of strength { $hits }
        [Ice] on ice of strength { $hits }
        [Lock] locked
        [Honey] on honey
        [Moss] moss
       *[Treasure] treasure
    }
sign-exit = exit
sign-portal-in = way into portal { $number }
sign-portal-out = way out of portal { $number }
sign-spout = under a spout that drops a { $piece } in { $wait }
sign-treasure = over a treasure

## Rooms

rooms = Rooms
rooms-motto = Race friends or a class, over a network.
race-in-a-room = Race in a room, over a network
room-join-title = Join a room
room-join = Join
room-code-empty = Type the room's code or link
room-nearby = On this network:
room-none-nearby = Rooms that are hosted on this network will be listed here.
room-not-nearby = No room on this network has that code. Check it, or type the whole link that the host sees.
room-not-a-code = That is neither a room's code, which has six letters and digits, nor its link.
room-host-title = Open a room of your own
room-host = Host a room
room-host-about = The room runs on this computer, and anyone on your network can join it. To play over the internet, name a server.
room-host-in-page = The room runs on the server that this page came from, if that has rooms. Otherwise name one that does.
room-server-empty = A server's address, if you use one
room-not-a-server = That is not a server's address. One looks like 192.168.1.5:7878 or rooms.example.org.
room-cannot-host = This computer cannot open a room: { $cause }
room-no-answer = No server answers at { $address }. Check the address, and that you are on the same network as the host.
room-not-found = No room has that code. It may have closed.
room-seat-gone = The room has closed, or your seat in it is gone.
room-too-many-guesses = Too many wrong codes have come from this network. Wait a few seconds, and try again.
room-server-full = The server is full. Try again later.
room-server-gone = The room's server has stopped.
room-other-version = The server runs another version of Duilian. Both need the same.
room-senseless = The server sent something that cannot be right, so the game has left its room.
room-is-locked = The host has locked the room.
room-is-full = All { $seats } seats are taken.
room-nobody-plays = Nobody would play. Wait for a player, or add a bot.
room-under-way = That must wait until the round is over.
room-removed = The host has removed you from the room.
room-replaced = Your seat is now played from another tab.
room-refused = The server refused: { $cause }
room-leave-first = Leave the room first.
room-connecting = Connecting…
room-reconnecting = The connection was lost. Connecting again…
room-server-silent = The server does not answer, and may have gone. Still trying…
room-now-alone = You can finish the board alone.
room-alone = Go solo
room-named = Room { $code }
room-enlarge = Enlarge
room-other-address = Another address
room-no-network = No network was found, so only this computer can join.
room-no-web-game = Only the desktop game can join, since this build has no web game for phones. To add it, run scripts/package web and host again.
room-players =
    { $players ->
        [one] One player
       *[other] { $players } players
    }
room-seat-host = Host
room-seat-watching = Watching
room-seat-away = Away
room-seat-handicap = +{ $seconds } s
room-name-away = { $name } (away)
room-add-bot = Add a bot
room-remove = Remove from the room
room-team = Team
room-team-named = Team { $team }
room-handicap = Handicap
room-handicap-value =
    { $seconds ->
        [0] None
       *[other] { $seconds } s later, −{ $percent }%
    }
room-handicap-about = Give it to the stronger player. They start that much later, and lose that share of their score.
room-late-start = With your handicap, you start { $seconds } seconds after the others.
room-choose-level = Choose a level
room-shelf = From
room-campaign = Campaign
room-rounds = Rounds
room-goes-on = The next level in each round
room-teams = Teams
room-teams-value =
    { $teams ->
        [0] Each alone
       *[other] { $teams } teams
    }
room-lock = Lock the room
room-only-watch = I only watch
room-about-match =
    { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    }. { $teams }.
room-about-pressure = A big combo veils some of the rivals' tiles for a moment.
room-start-when-ready = You are the host. Start when everyone is here.
room-wait-for-host = Waiting for { $name } to start.
room-is-racing = A round is under way.
room-between-rounds = The next round starts within 20 seconds.
room-to-round = To the round
room-to-lobby = Lobby
room-next-round = Next round
room-round = Round { $round } of { $rounds }
room-standings = Standings
room-gained = +{ $points }
room-replay = Replay
room-watch = Watch
room-no-pause = The others play on, and so does your clock.
room-give-up = Give up
room-end-round = End the round
room-stuck = No move is left. A shuffle is coming…
room-play-on = { $name } has finished. Play on for your place!
room-others-play-on = Your game is over. The others are playing for their places.
room-finished =
    { $place ->
        [1] You have finished first!
       *[other] You have finished in place { $place }.
    } The others play on.
room-host-level = It opens with { $level }.
room-round-over = The round is over.
room-time-left = Ends in { $time }
room-says = { $name }: { $words }
room-leave-title = Leave the room?
room-leave-closes = It runs on this computer, so it will close for everyone.
room-leave-seat = You will give up your seat and your points.
room-leave = Leave
room-stay = Stay
greeting-hello = Hello!
greeting-good-luck = Good luck!
greeting-well-played = Well played!
greeting-oops = Oops!
greeting-again = One more?

lessons = Lessons
lessons-about = Link words to their meanings
lessons-how = To add a lesson, open its link or its zip. Under New lesson, you can make your own or take one that is ready.
lessons-none = You have no lessons yet.
lesson-new = New lesson
lesson-new-about = Make a game of a word list
lesson-how = Put a pair on each line, as in “apple - 苹果”. Or open or drop a file: Excel, CSV, or an export from Quizlet or Anki.
lesson-shipped = Or take a list that is ready:
lesson-list-empty = Type or paste a list…
lesson-list-file = File: { $file }
lesson-clear = Clear
lesson-has-heading = The first row is a heading
lesson-has-clock = Clock: { $seconds } seconds a pair
lesson-no-paths = Pairs need no path
lesson-race = Race in a room
lesson-race-short = Race
lesson-not-pasted = The clipboard has no text, or cannot be read. Copy the list again, or press the box and paste it there.
lesson-file-unreadable = { $file } cannot be read: { $cause }
lesson-read =
    Read as { $form }: { $pairs ->
        [one] 1 pair
       *[other] { $pairs } pairs
    }, on { $boards } boards.
lesson-not-read = This list cannot be played yet.
lesson-form-spreadsheet = a spreadsheet
lesson-form-commas = a table with commas
lesson-form-semicolons = a table with semicolons
lesson-form-tabs = a table with tabs
lesson-form-quizlet = an export from Quizlet
lesson-form-anki = an export from Anki
lesson-form-typed = typed lines
lesson-pair = { $first } = { $second }
lesson-more-lines = … and { $count } more
lesson-left-out = Line { $line }, “{ $text }”, is left out as { $why }.
lesson-left-title = the title
lesson-left-columns = the headings of the columns
lesson-left-section = a heading
lesson-left-note = a note
lesson-left-repeat = a repeat of line { $line }
lesson-left-spare = a spare column
lesson-problem-at = Line { $line }, “{ $text }”: { $cause }
lesson-no-pairs = The list has no pairs. Write a word and its meaning on each line, as in “apple - 苹果”.
lesson-no-lesson = No lesson can be made of this list: { $cause }. Change that in the list or in its title.
lesson-too-many = The list has more than { $most } pairs. Divide it into several lists.
lesson-too-large = This is too large for a word list. Copy only the two columns of words into a new file.
lesson-other-spreadsheet = This spreadsheet is no .xlsx file, or it has a password. Save it as .xlsx or CSV, with no password.
lesson-other-document = This is a document, such as a Word file or a PDF. Copy the words and paste them.
lesson-other-picture = This is a picture. Type the words, with a pair on each line.
lesson-other-file = This is neither text nor a spreadsheet. Save the list as .xlsx, or as CSV in UTF-8.
lesson-damaged = The file is damaged. Save the list again, as .xlsx or as CSV in UTF-8.
lesson-one-side = Only one side of a pair was found. Add the other, in its column or after “ - ”, or delete the line.
lesson-unclear-split = It is not clear where the first side ends. Write one pair on the line, with one “ - ” in between.
lesson-unclear-number = The number in front may count the line, or be a part of a decimal. Put a space after a line’s number, or a tab between the sides.
lesson-extra-separator = There is a comma or a semicolon too many. Put double quotes round the side that holds it.
lesson-unclosed-quote = A quotation mark is not closed. Close it at the end of its cell, or delete it.
lesson-date-cell = The spreadsheet has stored a cell as a date or a time. Format the column as Text, and type the cell again.
lesson-formula-error = A formula has an error, or no stored result. Mend it or type its result, and save the file again.
lesson-too-long = This side is too long to read on a tile. Shorten it, or put a space or a hyphen into its longest word.
lesson-first-is-pair = Line { $line }, “{ $text }”, is taken as a pair.
lesson-first-is-heading = Line { $line }, “{ $text }”, is taken as a heading.
lesson-word-column = Word column
lesson-answer-column = Answer column
lesson-column = { $number }: { $top }
lesson-charset = The file does not state its character set, and is read as { $charset }. If any characters look wrong, save it as .xlsx, or as CSV in UTF-8.
lesson-unread-sheet = The sheet “{ $sheet }” is not read. To use it, make it the first sheet, or copy and paste its words.
lesson-rows-left-out =
    { $count ->
        [one] 1 row is left out.
       *[other] { $count } rows are left out.
    }
lesson-columns-left-out =
    { $count ->
        [one] 1 column is left out.
       *[other] { $count } columns are left out.
    }
share-lesson = Share this lesson
share-about-lesson = Whoever opens it gets the whole lesson.
share-as-zip = Save as a zip
share-zip-saved = Send this file. Opening it in the game installs the lesson: { $file }
share-has-pictures = A link cannot hold pictures. They can be sent only in the zip of a pack.
share-broken-level = A level of this lesson cannot be read, so there is no link to it. Its map shows what is wrong.

## Editing lessons, and a pack's pictures and translations

tab-pairs = Pairs
field-paths = Needs a path
rating-lesson-caveat = This rates the board alone. It knows nothing of how well a player knows the words.
pairs-about = With pairs, the level is a lesson: a tile is linked to its answer, and not to its equal.
pairs-add = Add a pair
pairs-paste = Paste a list
pairs-number = Pair { $number }
pairs-swap = Swap sides
pairs-remove = Remove pair { $number }
pairs-picture = Picture
pairs-change = Change
pairs-no-first = A word…
pairs-no-second = Its answer…
pairs-added =
    { $count ->
        [1] Added 1 pair.
       *[other] Added { $count } pairs.
    }
pairs-left-out =
    { $more ->
        [0] Line { $line }, “{ $text }”, is left out.
       *[other] Line { $line }, “{ $text }”, and { $more } more are left out.
    }
pairs-too-many = A level has at most { $most } pairs, and this would make { $count }. New lesson makes a pack of a longer list.
pairs-list-refused = No pair was added: { $cause }
picture-for-pair = A picture for pair { $number }
picture-how = Choose a PNG or a JPEG, or drop one on the window. It is copied beside the level.
picture-choose = Choose a file…
picture-beside = Or take one that is beside the level already:
picture-missing = “{ $file }” is missing. Drop it on the window, or choose another picture.
picture-unfit = “{ $file }” cannot be shown: { $cause }
picture-no-pairs = Only the pairs of a Link Two level can show a picture.
pack-pictures = Pictures
pack-pictures-about = Add PNG or JPEG files of at most { $pixels } pixels a side and { $size } MiB, or drop them on the window. The tiles show them in the order of their names.
pack-no-pictures = This pack has no pictures yet.
pack-picture-kind = Kind { $kind }
pack-picture-sheet = A sheet of { $count } tiles
pack-picture-face = A lesson shows it, so it can be replaced but not removed
pack-picture-unfit = It cannot be shown: { $cause }
pack-picture-replace = Replace…
pack-picture-replacing = The next picture that you choose or drop takes the place of “{ $file }”.
pack-picture-added = “{ $file }” goes among the pack's pictures.
pack-translations = Translations
pack-translations-about = A player who reads this language sees these in place of the pack's own titles, names and lines of teaching.
pack-translations-into = Into
pack-translations-page = Page
pack-no-translation = Not translated
pack-lesson-caveat = A lesson's figures rate its board alone. They know nothing of how well a player knows the words.

missed-title = To practise
missed-picture = the picture
missed-pair = { $first } — { $second }
list-page = Page
missed-are-back =
    { $pairs ->
        [one] A pair that you missed is back on this board.
       *[other] { $pairs } pairs that you missed are back on this board.
    }
room-no-pictures = A lesson with pictures cannot be played in a room, since the pictures do not reach the other players. Choose one with words alone.
room-missed = Missed pairs
room-missed-none = Nobody gave a wrong answer.
room-missed-by = Missed by { $count } of { $players }: { $names }
room-missed-more = The saved file has { $pairs } more.
room-missed-save = Save for Excel (CSV)
room-missed-saved = The list is saved as { $file }
room-missed-not-saved = The list was not saved: { $cause }
room-missed-first = Question
room-missed-second = Answer
room-missed-count = Players who missed it
room-missed-who = Names

refusal-expression-advantage = For advantage, type `2d20kh`; for disadvantage, `2d20kl`. If it is only a label, put `#` before it.
refusal-expression-split = “{ $text }” would not be counted. Type the whole sum first, then the label after `#`: `1d20+5 # attack`.
refusal-expression-comparison = A comparison is on the total, once, with a number at the end. Type for example `2d6+1>=7`.
refusal-expression-keeps-nothing = “{ $text }” would keep no die. Type `4d6d1` to drop the lowest, or `2d6+1d8` to add.
refusal-label-too-long = A roll’s label has at most { $most } characters: shorten it.
refusal-difficulty-twice = This roll already has a comparison. Remove it, or remove `{ -option-difficulte }`.
refusal-code-not-a-sum = A die code can only be added up and aim for a minimum: `3D+2+1D>=15`. For a roll with no wild die, give the sides: `3d6*2`.

event-roll-label = 💬 { $label }
event-code-carried = { $typed } is { $pool_code }: three pips make a die.
event-expression-compared = 🎲 { $expression }: { $dice }{ $dropped_count ->
        [0] {""}
       *[other] {" "}~~{ $dropped_dice }~~
    } → **{ $total }**, needing { $sign } { $target }: { $outcome ->
        [success] **success**
       *[failure] **failure**
    }
title-modified-test = Test: { $stat_word } { $modifier }
brief-modified-test = {""}
event-lacks-stat = ⏸️ No roll ({ $stat_word } is missing).
refusal-modifier-needs-points = Here a modifier is in points: type `{ $stat_word }+2`, for example.
option-avantage = True: keep the better of two rolls; False: the worse
refusal-value-after-test = To roll that value, type `{ -option-test }:{ $name } { -option-valeur }:{ $text }`; for a modifier, put `+` or `-` before it.

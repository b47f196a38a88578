refusal-expression-advantage = For advantage, type `2d20kh`; for disadvantage, `2d20kl`. If it is only a label, put `#` before it.
refusal-expression-split = “{ $text }” would not be counted. Type the whole sum first, then the label after `#`: `1d20+5 # attack`.
refusal-expression-comparison = A comparison is on the total, once, with a number at the end. Type for example `2d6+1>=7`.
refusal-expression-keeps-nothing = “{ $text }” would keep no die. Type `4d6d1` to drop the lowest, or `2d6+1d8` to add.
refusal-label-too-long = A roll’s label has at most { $most } characters: shorten it.

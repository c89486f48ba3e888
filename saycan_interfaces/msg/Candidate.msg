Skill skill
float64 say  # log p(text | prompt); NaN where `can` ruled the skill out unscored
float64 can  # log p(success | scene); -inf rules the skill out
float64 total  # what the choice maximises: say + can, or -inf

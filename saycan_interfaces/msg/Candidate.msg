Skill skill
float64 say  # log p(text | prompt); NaN where `can` ruled the skill out unscored
float64 can  # log p(success | scene); -inf rules the skill out
float64 total  # what the choice maximises: say + can, with any vote mixed into say
float64 vote  # its share of a vote from experience; NaN where none was taken

"""A board's decks on paper: the cards to cut out, and the answers to their questions."""

from hostsim.sheet.cards._answers import draw_answers
from hostsim.sheet.cards._pages import draw_cards
from hostsim.sheet.cards._texts import card_texts, on_the_answer_sheet, on_the_card

__all__ = ["card_texts", "draw_answers", "draw_cards", "on_the_answer_sheet", "on_the_card"]

"""What a translator needs: the texts to translate, and ways to put them in a word file."""

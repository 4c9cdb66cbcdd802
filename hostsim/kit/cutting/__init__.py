"""What the maker holds: a case as files to cut, paper templates and an illustrated manual."""
